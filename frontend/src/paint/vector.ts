import type { Point } from "./viewport.ts";

export const TURN = 2 * Math.PI;

export function plus(a: Point, b: Point): Point {
  return [a[0] + b[0], a[1] + b[1]];
}

export function minus(a: Point, b: Point): Point {
  return [a[0] - b[0], a[1] - b[1]];
}

export function times([x, y]: Point, factor: number): Point {
  return [x * factor, y * factor];
}

export function midway(a: Point, b: Point): Point {
  return times(plus(a, b), 0.5);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(...minus(a, b));
}

export function lengthOf(points: readonly Point[]): number {
  return points.reduce((sum, point, index) => sum + distance(point, points[index - 1] ?? point), 0);
}

/** The angle of the way from one point to another. */
export function bearing(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

export function polar(radius: number, angle: number): Point {
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

export function rotated([x, y]: Point, angle: number): Point {
  const [cos, sin] = polar(1, angle);
  return [x * cos - y * sin, x * sin + y * cos];
}

/** The point in this channel and the next, unless they are not in use. */
export function pointIn(values: Float32Array, channel: number): Point | undefined {
  const point: Point = [values[channel] ?? Number.NaN, values[channel + 1] ?? Number.NaN];
  return point.every(Number.isFinite) ? point : undefined;
}
