import { anchorAlong, type BarrierShape, paintNormals, paintSamples, samplesOverlay, stations } from "../barrier.ts";
import { OVERLAYS, shows } from "../overlays.ts";
import type { Painter } from "../painter.ts";
import { edgesOf, paintPieces } from "../pieces.ts";
import { lines, stroke } from "../primitives.ts";
import { lineColor } from "../theme.ts";
import type { Point } from "../viewport.ts";

interface CurveShape extends BarrierShape {
  /** More than one where the formulas leave a gap. */
  readonly strokes: readonly (readonly Point[])[];
  readonly solid: boolean;
}

/** One that stops nothing is thin and dashed, like a guide on a drawing. */
export const curve: Painter<CurveShape> = {
  overlays: (shape) => (shape.solid ? [...samplesOverlay(shape), OVERLAYS.normals, OVERLAYS.pieces] : []),
  prepare({ shape }) {
    const { strokes, solid, lineWidth } = shape;
    const path = lines(strokes);
    const marked = strokes.map((piece) => stations(shape, piece));
    const points = marked.flat();
    const edges = edgesOf(strokes, shape.smooth);
    const guideWidth = Math.max(1.25, 0.45 * lineWidth);
    return {
      // A guide often lies along the wall that it describes, and must show there.
      height: solid ? 0 : 1,
      ground(renderer) {
        const { theme } = renderer;
        if (solid) stroke(renderer, path, lineColor(shape, theme.accent, theme), lineWidth);
        else
          stroke(renderer, path, lineColor(shape, theme.inkSoft, theme), guideWidth, [
            2.5 * guideWidth,
            3 * guideWidth,
          ]);
      },
      overlays(renderer) {
        if (!solid) return;
        if (shows(renderer, OVERLAYS.pieces)) paintPieces(renderer, edges);
        for (const piece of marked) {
          if (!shape.smooth && shows(renderer, OVERLAYS.samples)) paintSamples(renderer, piece);
          if (shows(renderer, OVERLAYS.normals)) paintNormals(renderer, piece);
        }
      },
      labelAnchor: (renderer) => anchorAlong(renderer, points),
    };
  },
};
