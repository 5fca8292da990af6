/** Keeps a student's moves within the kit, so that the server, which has the last word, need never refuse one. */
import { distance, lengthOf, minus, plus, times } from "../paint/vector.ts";
import type { Bounds, Point } from "../paint/viewport.ts";
import { clamp } from "../stage/numbers.ts";
import type { PlacedPart, Stock } from "../stage/protocol.ts";
import { type Item, ORIGIN, shifted, toMillimetres, toStep } from "./item.ts";
import { isLine, portalPlaces, startingLine } from "./shapes.ts";

const MAX_POINTS: Readonly<Record<string, number>> = { spline: 8, rail: 7 };

export interface Allowed {
  readonly item: Item;
  /** The rule that held it back, if one did. */
  readonly rule: string;
}

export function startingRadius({ type, size: [least, most] }: Stock, step: number): number {
  return clamp(toStep((type === "gear" ? 5 : 2) * step, 0.001), least, most);
}

/** What the palette adds: a line that is short enough for the kit and its region, a pair of portals, or one part. */
export function newParts(stock: Stock, at: Point, step: number, [left, bottom, right, top]: Bounds): PlacedPart[] {
  const { type, size } = stock;
  const part = (points: Point[]) => ({ type, points, degrees: 90, radius: startingRadius(stock, step) });
  if (type === "portal") return portalPlaces(at, step, (left + right) / 2).map((place) => part([place]));
  if (!isLine(type)) return [part([at])];
  const unitLength = lengthOf(startingLine(type, ORIGIN, 1));
  const room = Math.min(right - left, type === "plank" ? Number.POSITIVE_INFINITY : 2 * (top - bottom)) / 20;
  return [
    part(startingLine(type, at, clamp(Math.min(step, room), (1.1 * size[0]) / unitLength, size[1] / unitLength))),
  ];
}

/** A new item, moved whole into the region. */
export function fitted(item: Item, stock: Stock, within: Bounds): Item {
  return allowed(shifted(item, [1, 1]), item, stock, within).item;
}

export function allowed(before: Item, wanted: Item, { size: [least, most] }: Stock, within: Bounds): Allowed {
  const { type } = wanted;
  const mostPoints = MAX_POINTS[type] ?? 2;
  if ((wanted.points?.length ?? 0) > mostPoints)
    return { item: before, rule: `A ${type} may have at most ${mostPoints} points.` };
  const inside = keptInside(before, wanted, within);
  const rule = JSON.stringify(inside) === JSON.stringify(wanted) ? "" : "Parts must stay inside the dashed frame.";
  if (inside.radius !== undefined && clamp(inside.radius, least, most) !== inside.radius) {
    const range = least === most ? `is ${least} m` : `may be from ${least} to ${most} m`;
    // A gear that was moved to suit the radius that was wanted must not be left there.
    const item = { ...inside, at: before.at, radius: clamp(inside.radius, least, most) };
    return { item, rule: `A ${type}’s radius ${range}.` };
  }
  const { points } = inside;
  if (points && lengthOf(points) < least - 1e-6)
    return { item: before, rule: `A ${type} must be at least ${least} m long.` };
  if (points && lengthOf(points) > most + 0.004)
    return { item: longest(before, inside, most), rule: `A ${type} may be at most ${most} m long.` };
  return { item: inside, rule };
}

/** An item that moves as a whole keeps its shape at the edge. Any other point stops there by itself. */
function keptInside(before: Item, wanted: Item, [left, bottom, right, top]: Bounds): Item {
  const stop = ([x, y]: Point) => toMillimetres([clamp(x, left, right), clamp(y, bottom, top)]);
  if (!wanted.points) return { ...wanted, at: stop(wanted.at ?? ORIGIN) };
  const whole = wanted.points.every((point, index) => distance(point, before.points?.[index] ?? point) > 0);
  const excess = (axis: 0 | 1) => {
    const all = (wanted.points ?? []).map((point) => stop(point)[axis] - point[axis]);
    return Math.max(0, ...all) + Math.min(0, ...all);
  };
  const moved = whole ? shifted(wanted, [excess(0), excess(1)]) : wanted;
  return { ...wanted, points: moved.points?.map(stop) };
}

/** A plank's end still points the way that was wanted. A curve goes as far that way as its length allows. */
function longest(before: Item, wanted: Item, most: number): Item {
  const { points = [] } = wanted;
  const still = points.find((point, index) => distance(point, before.points?.[index] ?? ORIGIN) === 0);
  const from = (index: number) =>
    (wanted.form === "plank" && still) || (before.points?.[index] ?? before.points?.at(-1) ?? ORIGIN);
  const partWay = (share: number) => points.map((to, index) => plus(from(index), times(minus(to, from(index)), share)));
  let share = 0;
  for (let step = 0.5; step > 1e-5; step /= 2) if (lengthOf(partWay(share + step)) <= most) share += step;
  const noRoom = share < 0.05 && points.length !== before.points?.length;
  return noRoom ? before : { ...wanted, points: partWay(share).map(toMillimetres) };
}
