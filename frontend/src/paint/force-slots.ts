// The channels of the forces overlay. A slot may stand for a different force in each frame.

import type { Part, Parts } from "./painter.ts";
import { poseIn } from "./pose.ts";
import { distance, pointIn } from "./vector.ts";
import type { Point } from "./viewport.ts";

export interface Force {
  readonly at: Point;
  /** In newtons. */
  readonly vector: Point;
  readonly size: number;
  readonly kind: number;
}

const SLOT = 5;
const KIND = 4;
/** Metres that a point may shift on bodies that are at rest. */
const PLAY = 0.02;

export function forcesIn(values: Float32Array): Force[] {
  const forces: Force[] = [];
  for (let slot = 0; slot < values.length; slot += SLOT) {
    const [at, vector] = [pointIn(values, slot), pointIn(values, slot + 2)];
    if (at && vector) forces.push({ at, vector, size: Math.hypot(...vector), kind: values[slot + KIND] ?? 0 });
  }
  return forces;
}

/** The later frame, but a slot waits if its kind changes or its point moves further than a body could have taken it. */
export function sameForces({ earlier, later }: Part, parts: Parts): Float32Array {
  const furthest = PLAY + 1.5 * Math.max(0, ...[...parts.values()].map(sweep));
  const values = later.slice();
  for (let slot = 0; slot < values.length; slot += SLOT) {
    const [from, to] = [pointIn(earlier, slot), pointIn(later, slot)];
    const same = from && to && earlier[slot + KIND] === later[slot + KIND] && distance(from, to) <= furthest;
    if (!same) values.set(earlier.subarray(slot, slot + SLOT), slot);
  }
  return values;
}

/** The furthest that any point of a body glides between the two frames. */
function sweep({ shape, earlier, later }: Part): number {
  const [from, to] = [poseIn(earlier), poseIn(later)];
  if (!("static" in shape && "reach" in shape) || from.jumps !== to.jumps) return 0;
  return distance(from.at, to.at) + Number(shape.reach) * Math.abs(to.angle - from.angle) || 0;
}
