import { type BodyShape, bodyPainter } from "../body.ts";
import { mix } from "../color.ts";
import { OVERLAYS, shows } from "../overlays.ts";
import type { Painter } from "../painter.ts";
import { poseIn } from "../pose.ts";
import { disc, fill, polyline, rings, stroke } from "../primitives.ts";
import { polar, TURN } from "../vector.ts";
import type { Point } from "../viewport.ts";

export interface GearShape extends BodyShape {
  /** Of the pitch circle, on which two meshed gears roll. */
  readonly radius: number;
  readonly teeth: number;
  /** One tooth is centred at `phase + creep * angle`, which keeps the teeth in mesh at any radii. */
  readonly phase: number;
  readonly creep: number;
  readonly driven: boolean;
  /** True for a ring, whose teeth point inwards. */
  readonly internal?: boolean;
  /** True if its axle rides on another body. */
  readonly carried?: boolean;
}

export const PRESSURE_ANGLE = (20 * Math.PI) / 180;
/** The share of its pitch that a tooth fills: under a half, to leave room for the outlines. */
export const TOOTH_SHARE = 0.45;
/** How far the gaps reach below the pitch line, in heights of a tooth above it. */
export const ROOT_DEPTH = 1.25;
const FLANK_STEPS = 4;

const wheel = bodyPainter<GearShape>({
  outline(shape) {
    const teeth = toothedRim(shape);
    // A ring's teeth run against its outer edge, which leaves the middle unfilled.
    const outline = polyline(shape.internal ? teeth.toReversed() : teeth, true);
    if (shape.internal) outline.addPath(disc([0, 0], outerRadius(shape)));
    return outline;
  },
  outlineAngle: ({ creep }, angle) => creep * angle,
  clear: (shape) => [outerRadius(shape), outerRadius(shape)],
  toothed: true,
  onAxle: ({ carried }) => !carried,
  hollow: (shape) => (shape.internal ? shape.radius - moduleOf(shape) : 0),
  overlays: () => [OVERLAYS.pitch],
  inspect(renderer, { radius }) {
    if (shows(renderer, OVERLAYS.pitch)) stroke(renderer, disc([0, 0], radius), renderer.theme.ink, 1.25, [4, 5]);
  },
  decorate(renderer, { shape }, { face, edge }) {
    const { radius, driven } = shape;
    const { theme } = renderer;
    if (shape.internal) {
      const root = radius + ROOT_DEPTH * moduleOf(shape);
      const half = (outerRadius(shape) - root) / 2;
      fill(renderer, disc([root + half, 0], Math.max(0.65 * half, 2 * renderer.viewport.pixel)), theme.ink);
      return;
    }
    const web = 0.86 * (radius - ROOT_DEPTH * moduleOf(shape));
    const hub = Math.min(0.42 * web, 0.1 + 0.12 * web);
    fill(renderer, disc([0, 0], web), mix(face, 0.72, theme.surface));
    stroke(renderer, disc([0, 0], web), mix(edge, 0.45, face), 1);
    const windows = cutouts(hub, web);
    if (web - hub > 22 * renderer.viewport.pixel) {
      fill(renderer, windows, theme.surface);
      stroke(renderer, windows, edge, 1);
    }
    // One mark breaks the symmetry, so that the eye can count turns and is not fooled by strobing teeth.
    const mark = Math.min(0.3 * (web - hub), 0.06);
    fill(renderer, disc([web - 1.3 * mark, 0], mark), theme.ink);
    fill(renderer, disc([0, 0], hub), driven ? theme.inkSoft : face);
    stroke(renderer, disc([0, 0], hub), driven ? theme.ink : edge, 1.25);
    const axle = driven ? polyline(ring(6, 0.55 * hub), true) : disc([0, 0], 0.4 * hub);
    fill(renderer, axle, theme.surface);
    stroke(renderer, axle, driven ? theme.ink : edge, 1.25);
  },
});

export const gear: Painter<GearShape> = {
  ...wheel,
  prepare: (part, parts) => ({
    ...wheel.prepare(part, parts),
    // A pin in front of the carrier shows what holds the axle.
    links(renderer) {
      const { carried, internal } = part.shape;
      if (carried && !internal) rings(renderer, [poseIn(part.values).at], 3.25, renderer.theme.ink);
    },
  }),
};

function outerRadius(shape: GearShape): number {
  const tooth = moduleOf(shape);
  return shape.radius + (shape.internal ? ROOT_DEPTH * tooth + Math.max(1.5 * tooth, 0.08 * shape.radius) : tooth);
}

/** The height of a tooth above the pitch circle. */
export function moduleOf({ radius, teeth }: GearShape): number {
  return Math.min((2 * radius) / teeth, radius / 4);
}

/**
 * Involute teeth: the one profile with which gears of any sizes roll together without overlap. A ring's gaps have the
 * form of an ordinary gear's teeth.
 */
function toothedRim(shape: GearShape): Point[] {
  const { radius, teeth, internal } = shape;
  const phase = shape.phase + (internal ? Math.PI / teeth : 0);
  const share = internal ? 1 - TOOTH_SHARE : TOOTH_SHARE;
  const base = radius * Math.cos(PRESSURE_ANGLE);
  const root = radius - (internal ? 1 : ROOT_DEPTH) * moduleOf(shape);
  const tip = radius + (internal ? ROOT_DEPTH : 1) * moduleOf(shape);
  const involute = (r: number) => {
    const pressure = Math.acos(Math.min(1, base / r));
    return Math.tan(pressure) - pressure;
  };
  const flank = Array.from({ length: FLANK_STEPS + 1 }, (_, step) => {
    const r = root + ((tip - root) * step) / FLANK_STEPS;
    return { r, half: Math.max(0, (share * Math.PI) / teeth + involute(radius) - involute(r)) };
  });
  return Array.from({ length: teeth }, (_, tooth) => phase + (tooth * TURN) / teeth).flatMap((centre) => [
    ...flank.map(({ r, half }) => polar(r, centre - half)),
    ...flank.toReversed().map(({ r, half }) => polar(r, centre + half)),
  ]);
}

/** Five openings, with a spoke along the gear's own x axis. */
function cutouts(hub: number, web: number): Path2D {
  const inner = hub + 0.16 * (web - hub);
  const outer = web - 0.12 * (web - hub);
  const halfSpoke = Math.min(0.14 * web, 0.4 * inner);
  const path = new Path2D();
  for (let spoke = 0; spoke < 5; spoke++) {
    const from = (spoke * TURN) / 5;
    const to = from + TURN / 5;
    const opening = new Path2D();
    opening.arc(0, 0, outer, from + Math.asin(halfSpoke / outer), to - Math.asin(halfSpoke / outer));
    opening.arc(0, 0, inner, to - Math.asin(halfSpoke / inner), from + Math.asin(halfSpoke / inner), true);
    opening.closePath();
    path.addPath(opening);
  }
  return path;
}

function ring(corners: number, radius: number): Point[] {
  return Array.from({ length: corners }, (_, corner) => polar(radius, (corner * TURN) / corners));
}
