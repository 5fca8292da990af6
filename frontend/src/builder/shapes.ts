import { plus, times } from "../paint/vector.ts";
import type { Point } from "../paint/viewport.ts";
import { toMillimetres } from "./item.ts";

/** The points with which each kind of line begins, in steps of the grid from its middle. */
const LINES = {
  plank: [
    [-8, 0],
    [8, 0],
  ],
  spline: [
    [-10, 4],
    [0, -2],
    [10, 0],
  ],
  rail: [
    [-10, 5],
    [-6, -3],
    [4, -5],
    [10, 0],
  ],
} as const satisfies Record<string, readonly Point[]>;

export function isLine(type: string): type is keyof typeof LINES {
  return type in LINES;
}

export function startingLine(type: keyof typeof LINES, middle: Point, step: number): Point[] {
  return LINES[type].map((point) => toMillimetres(plus(middle, times(point, step))));
}

/** The first of a pair is put at the point, and the second beside it, towards the middle. */
export function portalPlaces(at: Point, step: number, middleX: number): [Point, Point] {
  return [at, toMillimetres(plus(at, [(at[0] > middleX ? -16 : 16) * step, 0]))];
}
