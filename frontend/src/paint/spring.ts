import { type LinkShape, linkPainter, paintMount, spotBeside } from "./link.ts";
import { apart, enter, polyline, rings, stroke } from "./marks.ts";
import { lineColor } from "./theme.ts";
import { bearing, distance } from "./vector.ts";
import type { Point } from "./viewport.ts";

interface SpringShape extends LinkShape {
  /** At rest. */
  readonly length: number;
}

/** Pixels: half the coil's width, and the length of one turn at rest. */
const COIL_RADIUS = 6;
const TURN_LENGTH = 10;

export const spring = linkPainter<SpringShape>({
  prepare: (link, { shape }) => ({
    cords(brush) {
      const { ends } = link;
      if (link.toWorld && ends) paintMount(brush, ends.from, bearing(ends.to, ends.from));
    },
    links(brush) {
      const { ends } = link;
      if (!ends) return;
      const color = lineColor(shape, brush.theme.inkSoft, brush.theme);
      apart(brush, () => {
        enter(brush, ends.from, bearing(ends.from, ends.to));
        stroke(brush, polyline(wire(distance(ends.from, ends.to), shape.length, brush.viewport.pixel)), color, 1.75);
      });
      rings(brush, [ends.from, ends.to], 3, color);
    },
    spot: (brush) => spotBeside(brush, link, COIL_RADIUS + 2),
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
