import { tidy } from "./numbers.ts";
import type { Slider } from "./protocol.ts";
import { reducedMotion } from "./view.ts";

/** Shorter than the server's wait before it plays a solution. */
const GLIDE_MS = 500;

/** Moves a slider through its steps, so that the eye can follow a change that it did not make. Stops if `show` says no. */
export function glide({ min, step }: Slider, from: number, to: number, show: (value: number) => boolean): void {
  const began = performance.now();
  const advance = () => {
    const share = reducedMotion.matches ? 1 : (performance.now() - began) / GLIDE_MS;
    const eased = from + (to - from) * share * (2 - share);
    const value = share >= 1 ? to : tidy(min + Math.round((eased - min) / step) * step);
    if (show(value) && share < 1) requestAnimationFrame(advance);
  };
  advance();
}
