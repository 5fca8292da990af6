import { anchorBeside, type LinkShape, linkPainter, paintMount } from "../link.ts";
import { polyline, rings, stroke, transformTo, withSavedContext } from "../primitives.ts";
import { lineColor } from "../theme.ts";
import { bearing, distance } from "../vector.ts";
import type { Point } from "../viewport.ts";

interface SpringShape extends LinkShape {
  /** At rest. */
  readonly length: number;
}

/** Pixels: half the coil's width, and the length of one turn at rest. */
const COIL_RADIUS = 6;
const TURN_LENGTH = 10;

export const spring = linkPainter<SpringShape>({
  prepare: (link, { shape }) => ({
    cords(renderer) {
      const { ends } = link;
      if (link.toWorld && ends) paintMount(renderer, ends.from, bearing(ends.to, ends.from));
    },
    links(renderer) {
      const { ends } = link;
      if (!ends) return;
      const color = lineColor(shape, renderer.theme.inkSoft, renderer.theme);
      withSavedContext(renderer, () => {
        transformTo(renderer, ends.from, bearing(ends.from, ends.to));
        stroke(
          renderer,
          polyline(wire(distance(ends.from, ends.to), shape.length, renderer.viewport.pixel)),
          color,
          1.75,
        );
      });
      rings(renderer, [ends.from, ends.to], 3, color);
    },
    labelAnchor: (renderer) => anchorBeside(renderer, link, COIL_RADIUS + 2),
  }),
});

/** Along the x axis. The number of turns goes by the length at rest, so that they spread and crowd as real ones do. */
function wire(length: number, atRest: number, pixel: number): Point[] {
  const bends = 2 * Math.max(4, Math.min(16, Math.round((0.7 * atRest) / (TURN_LENGTH * pixel))));
  const lead = Math.min(0.2 * length, Math.max(0.15 * atRest, 8 * pixel));
  const coil = Array.from(
    { length: bends },
    (_, bend): Point => [
      lead + ((length - 2 * lead) * (bend + 0.5)) / bends,
      (bend % 2 ? -1 : 1) * COIL_RADIUS * pixel,
    ],
  );
  return [[0, 0], [lead, 0], ...coil, [length - lead, 0], [length, 0]];
}
