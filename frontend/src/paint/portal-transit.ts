import type { Part, Parts, Renderer } from "./painter.ts";
import { type Pose, poseIn } from "./pose.ts";
import { transformTo, withSavedContext } from "./primitives.ts";
import { minus, plus, rotated } from "./vector.ts";
import type { Point } from "./viewport.ts";

/** A portal's opening. Its angle is that of the outward normal. */
export interface Mouth {
  readonly at: Point;
  readonly angle: number;
}

/** The way from the mouth that a body is at to the one where the rest of it shows. */
export class PortalTransit {
  readonly turn: number;

  constructor(
    readonly near: Mouth,
    readonly far: Mouth,
  ) {
    this.turn = far.angle - near.angle + Math.PI;
  }

  /** The point at the far mouth that matches one at the near mouth. */
  carry(point: Point): Point {
    return plus(this.far.at, rotated(minus(point, this.near.at), this.turn));
  }

  /** Whether a point is behind the near mouth, and so shows at the far one. */
  hides(point: Point): boolean {
    return rotated(minus(point, this.near.at), -this.near.angle)[0] < 0;
  }
}

/** The passage that a body is in at the moment being drawn. */
export function transitOf(body: Part, parts: Parts): PortalTransit | undefined {
  return numbered(poseIn(body.values).portalTransit, parts);
}

/** If a body went through a portal between the two frames: the way back from where it came out. */
export function wayBack(body: Part, parts: Parts): PortalTransit | undefined {
  const [earlier, later] = [poseIn(body.earlier), poseIn(body.later)];
  const entrance = earlier.portalTransit > 0 ? nthPart(earlier.portalTransit, parts) : undefined;
  const taken = entrance && entrance.later[0] !== entrance.earlier[0] && later.jumps === earlier.jumps + 1;
  return taken ? numbered(-earlier.portalTransit, parts) : undefined;
}

/** Where a body's centre is seen. A welded one may be past a mouth before its group jumps, or short of it after. */
export function apparent(body: Part, parts: Parts): Pick<Pose, "at" | "velocity" | "jumps"> {
  const pose = poseIn(body.values);
  const portalTransit = transitOf(body, parts);
  if (!portalTransit?.hides(pose.at)) return pose;
  const jumps = pose.jumps + Math.sign(pose.portalTransit);
  return { at: portalTransit.carry(pose.at), velocity: rotated(pose.velocity, portalTransit.turn), jumps };
}

/** Draws something once, or in a passage twice: at each mouth, the share of it that is in front. */
export function throughPortal(
  renderer: Renderer,
  portalTransit: PortalTransit | undefined,
  draw: (renderer: Renderer) => void,
): void {
  if (!portalTransit) {
    withSavedContext(renderer, draw);
    return;
  }
  withSavedContext(renderer, () => {
    clipToFront(renderer, portalTransit.near);
    draw(renderer);
  });
  withSavedContext(renderer, () => {
    clipToFront(renderer, portalTransit.far);
    transformTo(renderer, portalTransit.carry([0, 0]), portalTransit.turn);
    draw(renderer);
  });
}

function clipToFront({ context, viewport }: Renderer, { at, angle }: Mouth): void {
  const [left, bottom, right, top] = viewport.bounds;
  const far = Math.hypot(at[0] - left, at[1] - bottom) + Math.hypot(right - left, top - bottom);
  const front = new Path2D();
  const corners: Point[] = [
    [0, -far],
    [far, -far],
    [far, far],
    [0, far],
  ];
  for (const corner of corners) front.lineTo(...plus(at, rotated(corner, angle)));
  context.clip(front);
}

function numbered(portalTransit: number, parts: Parts): PortalTransit | undefined {
  const entrance = portalTransit
    ? (nthPart(Math.abs(portalTransit), parts)?.shape as Mouth & { to: string })
    : undefined;
  const exit = entrance && (parts.get(entrance.to)?.shape as Mouth | undefined);
  if (!entrance || !exit) return undefined;
  return portalTransit > 0 ? new PortalTransit(entrance, exit) : new PortalTransit(exit, entrance);
}

function nthPart(number: number, parts: Parts): Part | undefined {
  return [...parts.values()][number - 1];
}
