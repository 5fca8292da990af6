import type { Point } from "./viewport.ts";

/** A body's channels. */
export interface Pose {
  readonly at: Point;
  readonly angle: number;
  readonly velocity: Point;
  /** How many times it has been teleported or respawned. */
  readonly jumps: number;
  /** n while it goes into the nth part, a portal; -n while it comes out of that portal's exit; otherwise 0. */
  readonly portalTransit: number;
}

/** The channels before this one change smoothly. */
export const JUMPS_CHANNEL = 5;

export function poseIn(values: Float32Array): Pose {
  const [x = 0, y = 0, angle = 0, vx = 0, vy = 0, jumps = 0, portalTransit = 0] = values;
  return { at: [x, y], angle, velocity: [vx, vy], jumps, portalTransit };
}
