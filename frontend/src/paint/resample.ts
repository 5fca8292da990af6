import { distance, lengthOf, minus, plus, times } from "./vector.ts";
import type { Point } from "./viewport.ts";

const STEPS = 600;

/** The polyline at many even steps along its length; or, given a vector for each of its points, those at the steps. */
export function resampled(points: readonly Point[], vectors = points): Point[] {
  const step = lengthOf(points) / STEPS;
  const even = vectors.slice(0, 1);
  let travelled = 0;
  for (const [index, point] of points.entries()) {
    const [start, end] = [vectors[index - 1], vectors[index]];
    const span = distance(points[index - 1] ?? point, point);
    travelled += span;
    while (start && end && span && even.length * step <= travelled) {
      even.push(plus(end, times(minus(start, end), (travelled - even.length * step) / span)));
    }
  }
  return even;
}
