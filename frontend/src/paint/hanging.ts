import { bearing, distance, lengthOf, minus, plus, polar, TURN, times } from "./vector.ts";
import type { Point } from "./viewport.ts";

const SEGMENTS = 40;

/**
 * A cord that is `slack` metres longer than the way between its ends. It sags in a parabola. Where one end is over the
 * other a sag would lie along the cord and not show, so there it snakes from side to side.
 */
export function hangingCurve(from: Point, to: Point, slack: number): Point[] {
  if (!(slack > 0)) return [from, to];
  const chord = minus(to, from);
  const length = distance(from, to) + slack;
  const steepness = Math.abs(chord[1]) / Math.max(distance(from, to), 0.2 * length);
  const snaking = steepness ** 16;
  const across = polar(0.5 * snaking, bearing(from, to) + Math.PI / 2);
  const curve = (sag: number) =>
    Array.from({ length: SEGMENTS + 1 }, (_, index) => {
      const share = index / SEGMENTS;
      const bend = plus([0, (4 - 3.5 * snaking) * share * (share - 1)], times(across, Math.sin(TURN * share)));
      return plus(plus(from, times(chord, share)), times(bend, sag));
    });
  // The length only grows with the sag, so halving the range finds it.
  let sag = 0;
  for (let step = length / 2; step > length / 1e4; step /= 2) {
    if (lengthOf(curve(sag + step)) <= length) sag += step;
  }
  return curve(sag);
}
