import { distance, plus, polar, rotated } from "../paint/vector.ts";
import type { Point } from "../paint/viewport.ts";
import { tidy } from "../stage/numbers.ts";

/** How an item is outlined, and which grips it gets. Later forms lie in front of earlier ones. */
export const FORMS = [
  "region",
  "box",
  "polygon",
  "disc",
  "path",
  "spline",
  "rail",
  "plank",
  "cord",
  "portal",
  "mark",
] as const;

/** What dragging can change. An item has only the fields that apply to it. */
export interface Geometry {
  readonly at?: Point;
  readonly angle?: number;
  readonly size?: Point;
  readonly radius?: number;
  readonly width?: number;
  /** In the world, or in the item's own coordinates if it has an `at`. */
  readonly points?: readonly Point[];
}

export const GEOMETRY = ["at", "angle", "size", "radius", "width", "points"] as const;

/** Something that can be selected on the canvas. */
export interface Item extends Geometry {
  readonly id: string;
  /** As a lesson or a kit names it. */
  readonly type: string;
  readonly form: (typeof FORMS)[number];
  /** Lines that are outlined but not edited, such as a rod. For a `mark` without an `at`, its first point is the place. */
  readonly strokes?: readonly (readonly Point[])[];
  /** Of a plank, or of a portal's mouth, where the kit sets it. */
  readonly thickness?: number;
  readonly closed?: boolean;
  readonly centripetal?: boolean;
}

export const ORIGIN: Point = [0, 0];

export function centreOf({ at, points, strokes }: Item): Point {
  const all = at ? [at] : (points ?? strokes?.flat() ?? []);
  const sum = all.reduce(plus, ORIGIN);
  return all.length ? [sum[0] / all.length, sum[1] / all.length] : ORIGIN;
}

export function inWorld({ at = ORIGIN, angle = 0 }: Geometry, own: Point): Point {
  return plus(at, rotated(own, angle));
}

export function inOwn({ at = ORIGIN, angle = 0 }: Geometry, [x, y]: Point): Point {
  return rotated([x - at[0], y - at[1]], -angle);
}

export function shifted(item: Item, by: Point): Item {
  const move = (point: Point) => toMillimetres(plus(point, by));
  if (item.at) return { ...item, at: move(item.at) };
  return item.points ? { ...item, points: item.points.map(move) } : item;
}

export function toStep(value: number, step: number): number {
  return tidy(Math.round(value / step) * step) || 0;
}

export function toGrid([x, y]: Point, step: number): Point {
  return [toStep(x, step), toStep(y, step)];
}

export function toMillimetres([x, y]: Point): Point {
  return [Number(x.toFixed(3)) || 0, Number(y.toFixed(3)) || 0];
}

export function degreesOf(angle: number): number {
  return Number(((angle * 180) / Math.PI).toFixed(3)) || 0;
}

export function radiansOf(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function sameGeometry(a: Geometry, b: Geometry): boolean {
  const text = (item: Geometry) =>
    JSON.stringify(
      GEOMETRY.map((key) => item[key]),
      (_, value) => (typeof value === "number" ? tidy(value) : value),
    );
  return text(a) === text(b);
}

/** The item with a further point, or for a rail a further curve, past its last. */
export function extended(item: Item, step: number): Item {
  const { points = [] } = item;
  const [before = ORIGIN, last = ORIGIN] = points.slice(-2);
  if (item.form === "polygon" || item.closed) {
    const [first = ORIGIN] = points;
    return { ...item, points: [...points, toMillimetres([(first[0] + last[0]) / 2, (first[1] + last[1]) / 2])] };
  }
  const heading = distance(before, last) ? Math.atan2(last[1] - before[1], last[0] - before[0]) : 0;
  const further = (item.form === "rail" ? [4, 8, 12] : [6]).map((steps) => plus(last, polar(steps * step, heading)));
  return { ...item, points: [...points, ...further.map((point) => toGrid(point, step))] };
}

/** The item without this point, or for a rail without its last curve. Undefined if it has none to spare. */
export function shortened(item: Item, index: number): Item | undefined {
  const { points = [], form } = item;
  if (form === "rail") return points.length > 4 ? { ...item, points: points.slice(0, -3) } : undefined;
  return points.length > (form === "polygon" ? 3 : 2) ? { ...item, points: points.toSpliced(index, 1) } : undefined;
}
