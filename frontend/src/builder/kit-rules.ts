/** Keeps a student's moves within the kit, so that the server, which has the last word, need never refuse one. */
import { distance, lengthOf, minus, plus, times } from "../paint/vector.ts";
import type { Bounds, Point } from "../paint/viewport.ts";
import { clamp } from "../stage/numbers.ts";
import type { Stock } from "../stage/protocol.ts";
import { type Item, ORIGIN, shifted, toMillimetres } from "./item.ts";

const MAX_POINTS: Readonly<Record<string, number>> = { spline: 8, rail: 7 };

export interface Allowed {
  readonly item: Item;
  /** The rule that held it back, if one did. */
  readonly rule: string;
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
