import { OVERLAYS, shows } from "./overlays.ts";
import type { Painter } from "./painter.ts";
import { discs, fill } from "./primitives.ts";
import { pointIn } from "./vector.ts";

/** The points at which parts touch. A pair of channels may stand for a different contact in each frame. */
export const contacts: Painter = {
  overlays: () => [OVERLAYS.contacts],
  discrete: () => true,
  prepare: ({ values }) => ({
    height: 1,
    overlays(renderer) {
      if (!shows(renderer, OVERLAYS.contacts)) return;
      const { theme, viewport } = renderer;
      const points = Array.from({ length: values.length / 2 }, (_, index) => pointIn(values, 2 * index));
      const touching = points.filter((point) => point !== undefined);
      fill(renderer, discs(touching, 5.25 * viewport.pixel), theme.surface);
      fill(renderer, discs(touching, 3.75 * viewport.pixel), theme.bad);
    },
  }),
};
