import { type BodyShape, bodyPainter } from "../body.ts";
import { OVERLAYS, shows } from "../overlays.ts";
import { lines, polyline, stroke } from "../primitives.ts";
import type { Point } from "../viewport.ts";
import { boxClearance } from "./box.ts";
import { PRESSURE_ANGLE, ROOT_DEPTH, TOOTH_SHARE } from "./gear.ts";

interface RackShape extends BodyShape {
  readonly size: Point;
  /** From one tooth to the next. */
  readonly pitch: number;
  /** The long edges that have teeth: 1 for its own top, -1 for its bottom. Each is a pitch line. */
  readonly sides: readonly number[];
  /** For each of those, where one tooth is centred. */
  readonly phases: readonly number[];
}

/** More teeth than this are too fine to see, so the edge is left plain. */
const MAX_TEETH = 2000;

export const rack = bodyPainter<RackShape>({
  outline: (shape) => polyline([...edge(shape, 1), ...edge(shape, -1).toReversed()], true),
  clear: ({ size: [length, height], pitch }, angle) => boxClearance([length, height + (2 * pitch) / Math.PI], angle),
  toothed: true,
  overlays: () => [OVERLAYS.pitch],
  inspect(renderer, shape) {
    if (!shows(renderer, OVERLAYS.pitch)) return;
    stroke(renderer, lines(shape.sides.map((side) => plainEdge(shape, side))), renderer.theme.ink, 1.25, [4, 5]);
  },
});

function plainEdge({ size: [length, height] }: RackShape, side: number): Point[] {
  return [-length / 2, length / 2].map((x) => [x, (side * height) / 2]);
}

/** One long edge, from left to right. Straight flanks are what an involute becomes at an endless radius. */
function edge(shape: RackShape, side: number): Point[] {
  const { size, pitch } = shape;
  const [end, pitchLine] = [size[0] / 2, size[1] / 2];
  const phase = shape.phases[shape.sides.indexOf(side)];
  if (phase === undefined || size[0] / pitch > MAX_TEETH) return plainEdge(shape, side);
  const tip = pitch / Math.PI;
  const root = -Math.min(ROOT_DEPTH * tip, 0.8 * pitchLine);
  const half = (rise: number) => (TOOTH_SHARE * pitch) / 2 - rise * Math.tan(PRESSURE_ANGLE);
  const corner = (x: number, rise: number): Point => [Math.max(-end, Math.min(end, x)), side * (pitchLine + rise)];
  const points = [corner(-end, root)];
  for (let tooth = Math.ceil((-end - phase) / pitch); phase + tooth * pitch <= end; tooth++) {
    const x = phase + tooth * pitch;
    points.push(...[root, tip].map((rise) => corner(x - half(rise), rise)));
    points.push(...[tip, root].map((rise) => corner(x + half(rise), rise)));
  }
  return [...points, corner(end, root)];
}
