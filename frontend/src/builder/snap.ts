import { bearing, distance, plus, polar } from "../paint/vector.ts";
import type { Bounds, Point } from "../paint/viewport.ts";
import { type Item, inOwn, inWorld, ORIGIN, toGrid, toMillimetres, toStep } from "./item.ts";

/** Metres by which rims may miss each other and still mesh. The server has the same. */
const PLAY = 0.015;

/** How one move is rounded. */
export interface Snapping {
  /** Of the grid, in metres. */
  readonly step: number;
  readonly degrees: number;
  /** From how far a gear, or the end of a line, draws something to it. */
  readonly reach: number;
  /** Everything but the item that moves. */
  readonly others: readonly Item[];
}

/** A round length that cuts the view into about 80. */
export function gridStep([left, bottom, right, top]: Bounds): number {
  return Math.max(0.001, 10 ** Math.round(Math.log10(Math.max(right - left, top - bottom) / 80)));
}

/** To the end of another line if one is near, so that the two meet exactly, or else to the grid. */
export function snapPoint(wanted: Point, { step, reach, others }: Snapping, from?: Point): Point {
  const ends = others.flatMap(({ at, points, form }) =>
    points && !at && form !== "region" ? [points[0], points.at(-1)] : [],
  );
  return nearest(wanted, ends, reach) ?? alongGrid(wanted, step, from);
}

/** A coordinate that is off the grid stays as it is until it is really moved. */
export function alongGrid(wanted: Point, step: number, from?: Point): Point {
  const axis = (index: 0 | 1) =>
    from && Math.abs(wanted[index] - from[index]) < step / 2 ? from[index] : toStep(wanted[index], step);
  return [axis(0), axis(1)];
}

/** Onto another gear's axle, into mesh with two gears, into mesh with one, or else to the grid. */
export function snapGear(wanted: Point, radius: number, { step, reach, others }: Snapping): Point {
  const gears = others.filter(({ type }) => type === "gear");
  const rims = gears.map(({ at = ORIGIN, radius: other = 0 }) => ({ at, radius: other + radius }));
  const axles = gears.filter((gear) => gear.radius !== radius).map(({ at }) => at);
  const between = rims.flatMap((one, index) => rims.slice(0, index).flatMap((other) => crossings(one, other)));
  const against = rims.map(({ at, radius }) => {
    const seat = plus(at, polar(radius, bearing(at, wanted)));
    return Math.abs(distance(at, toGrid(seat, step)) - radius) < 1e-9 ? toGrid(seat, step) : seat;
  });
  const along = others.filter(({ type }) => type === "rack").map((rack) => onRack(wanted, radius, rack));
  const seat = [axles, between, [...against, ...along]].map((seats) => nearest(wanted, seats, reach)).find(Boolean);
  return seat ? toMillimetres(seat) : toGrid(wanted, step);
}

/** A gear that shares an axle grows to meet a rim that is near. Any other moves, so as to stay in mesh. */
export function resizeGear(gear: Item, wanted: number, snapping: Snapping): Item {
  const { at = ORIGIN } = gear;
  const radius = Math.max(toStep(wanted, snapping.step / 2), snapping.step / 2);
  const gears = snapping.others.filter(({ type }) => type === "gear");
  const partner = gears.find((other) => meshes(gear, other));
  if (partner?.at && !gears.some((other) => sharesAxle(gear, other))) {
    const seat = plus(partner.at, polar(radius + (partner.radius ?? 0), bearing(partner.at, at)));
    return { ...gear, radius, at: toMillimetres(seat) };
  }
  const meeting = gears
    .map((other) => distance(at, other.at ?? ORIGIN) - (other.radius ?? 0))
    .find((gap) => gap > 0 && Math.abs(gap - wanted) <= Math.min(snapping.reach, 0.4 * snapping.step));
  return { ...gear, radius: meeting ? toStep(meeting, 0.001) : radius };
}

export function meshes({ at = ORIGIN, radius = 0 }: Item, other: Item): boolean {
  const gap =
    other.type === "rack"
      ? distance(at, onRack(at, radius, other) ?? [Number.POSITIVE_INFINITY, 0])
      : distance(at, other.at ?? ORIGIN) - radius - (other.radius ?? 0);
  return (other.type === "rack" || other.type === "gear") && Math.abs(gap) <= PLAY;
}

export function sharesAxle({ at = ORIGIN }: Item, other: Item): boolean {
  return other.type === "gear" && distance(at, other.at ?? ORIGIN) <= PLAY;
}

function onRack(wanted: Point, radius: number, rack: Item): Point | undefined {
  const [length, height] = rack.size ?? ORIGIN;
  const [x, y] = inOwn(rack, wanted);
  return Math.abs(x) <= length / 2 ? inWorld(rack, [x, (y < 0 ? -1 : 1) * (height / 2 + radius)]) : undefined;
}

interface Circle {
  readonly at: Point;
  readonly radius: number;
}

function crossings(one: Circle, other: Circle): Point[] {
  const apart = distance(one.at, other.at);
  const cosine = (one.radius ** 2 + apart ** 2 - other.radius ** 2) / (2 * one.radius * apart);
  if (!(Math.abs(cosine) <= 1 + 1e-9)) return [];
  const spread = Math.acos(Math.max(-1, Math.min(1, cosine)));
  return [-spread, spread].map((turn) => plus(one.at, polar(one.radius, bearing(one.at, other.at) + turn)));
}

function nearest(wanted: Point, places: readonly (Point | undefined)[], reach: number): Point | undefined {
  return places
    .filter((place): place is Point => place !== undefined && distance(place, wanted) <= reach)
    .sort((a, b) => distance(a, wanted) - distance(b, wanted))[0];
}
