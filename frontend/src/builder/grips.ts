import { bearing, distance, minus, plus, polar, TURN } from "../paint/vector.ts";
import type { Point } from "../paint/viewport.ts";
import {
  centreOf,
  degreesOf,
  type Item,
  inOwn,
  inWorld,
  ORIGIN,
  radiansOf,
  shifted,
  toMillimetres,
  toStep,
} from "./item.ts";
import { alongGrid, resizeGear, type Snapping, snapGear, snapPoint } from "./snap.ts";

/** Pixels between an item's edge and its grips, so that a small item can still be taken by its middle. */
const CLEARANCE = 26;

/** A place by which an item is moved or reshaped. */
export interface Grip {
  /** `move`, `size`, `turn`, or `point-` and an index. */
  readonly name: string;
  readonly label: string;
  readonly at: Point;
  readonly point?: number;
  /** The item as it would be with the grip there. */
  dragged(to: Point, snapping: Snapping): Item;
  /** Where an arrow key takes the grip, if not simply one step that way. */
  nudged?(direction: Point, snapping: Snapping): Point;
}

/** The item as a whole. */
export function bodyGrip(item: Item): Grip {
  const at = item.at ?? item.points?.[0] ?? centreOf(item);
  return {
    name: "move",
    label: item.id,
    at,
    dragged(to, snapping) {
      if (item.type === "gear") return { ...item, at: snapGear(to, item.radius ?? 0, snapping) };
      const seat = item.at && item.form !== "mark" ? alongGrid(to, snapping.step, at) : snapPoint(to, snapping, at);
      return shifted(item, minus(seat, at));
    },
  };
}

/** `pixel` is in metres. */
export function gripsOf(item: Item, pixel: number): Grip[] {
  const gap = CLEARANCE * pixel;
  return [
    ...(item.points ?? []).map((_, index) => pointGrip(item, index)),
    ...sizeGrip(item, gap),
    ...turnGrip(item, gap),
  ];
}

function pointGrip(item: Item, index: number): Grip {
  const { points = [] } = item;
  const at = inWorld(item, points[index] ?? ORIGIN);
  return {
    name: `point-${index}`,
    label: `Point ${index + 1} of ${item.id}`,
    at,
    point: index,
    dragged: (to, snapping) => ({
      ...item,
      points: points.with(index, toMillimetres(inOwn(item, snapPoint(to, snapping, at)))),
    }),
  };
}

function sizeGrip(item: Item, gap: number): Grip[] {
  const { at = ORIGIN, size, radius, width } = item;
  const grip = { name: "size", label: `Size of ${item.id}` };
  const length = (wanted: number, step: number) => Math.max(toStep(wanted, step), step);
  if (size) {
    const corner: Point = [size[0] / 2 + gap / 2, -size[1] / 2 - gap / 2];
    const dragged = (to: Point, { step }: Snapping): Item => {
      const [wider, lower] = minus(inOwn(item, to), corner);
      const side = (now: number, more: number) => (Math.abs(more) < step / 4 ? now : length(now + 2 * more, step));
      return { ...item, size: [side(size[0], wider), side(size[1], -lower)] };
    };
    const nudged = ([x, y]: Point, { step }: Snapping) =>
      inWorld(item, plus(corner, [(x * step) / 2, (-y * step) / 2]));
    return [{ ...grip, at: inWorld(item, corner), dragged, nudged }];
  }
  const reach = radius ?? (width === undefined ? undefined : width / 2);
  if (reach === undefined) return [];
  const outward = (metres: number) => plus(at, polar(metres + gap, radius ? -TURN / 8 : (item.angle ?? 0) - TURN / 4));
  const dragged = (to: Point, snapping: Snapping): Item => {
    const wanted = distance(at, to) - gap;
    if (item.type === "gear") return resizeGear(item, wanted, snapping);
    return radius
      ? { ...item, radius: length(wanted, snapping.step / 2) }
      : { ...item, width: length(2 * wanted, snapping.step) };
  };
  return [
    { ...grip, at: outward(reach), dragged, nudged: ([x, y], { step }) => outward(reach + ((x + y) * step) / 2) },
  ];
}

/** A portal's lies the way that it faces. Any other's lies above the item. */
function turnGrip(item: Item, gap: number): Grip[] {
  const { at = ORIGIN, angle } = item;
  if (angle === undefined || item.form === "disc") return [];
  const aside = item.form === "portal" ? 0 : TURN / 4;
  const top = item.size ? item.size[1] / 2 : Math.max(0, ...(item.points ?? []).map(([, y]) => y));
  const place = (turned: number) => plus(at, polar(top + 1.8 * gap, turned + aside));
  const dragged = (to: Point, { degrees }: Snapping): Item => {
    const turned = bearing(at, to) - aside;
    return { ...item, angle: radiansOf(toStep(degreesOf(turned - TURN * Math.round(turned / TURN)), degrees)) };
  };
  const nudged = ([x, y]: Point, { degrees }: Snapping) => place(angle + radiansOf((y - x) * degrees));
  return [
    { name: "turn", label: `Angle of ${item.id}, ${degreesOf(angle)} degrees`, at: place(angle), dragged, nudged },
  ];
}
