import { type BarrierShape, paintNormals, paintSamples, spotAlong } from "./barrier.ts";
import { lines, stroke } from "./marks.ts";
import { OVERLAYS, shows } from "./overlays.ts";
import type { Painter } from "./painter.ts";
import { edgesOf, paintPieces } from "./pieces.ts";
import { lineColor } from "./theme.ts";
import type { Point } from "./viewport.ts";

interface CurveShape extends BarrierShape {
  /** More than one where the formulas leave a gap. */
  readonly strokes: readonly (readonly Point[])[];
  readonly solid: boolean;
}

/** One that stops nothing is thin and dashed, like a guide on a drawing. */
export const curve: Painter<CurveShape> = {
  overlays: ({ solid }) => (solid ? [OVERLAYS.samples, OVERLAYS.normals, OVERLAYS.pieces] : []),
  prepare({ shape }) {
    const { strokes, solid, lineWidth } = shape;
    const path = lines(strokes);
    const points = strokes.flat();
    const edges = edgesOf(strokes);
    const guideWidth = Math.max(1.25, 0.45 * lineWidth);
    return {
      // A guide often lies along the wall that it describes, and must show there.
      height: solid ? 0 : 1,
      ground(brush) {
        const { theme } = brush;
        if (solid) stroke(brush, path, lineColor(shape, theme.accent, theme), lineWidth);
        else
          stroke(brush, path, lineColor(shape, theme.inkSoft, theme), guideWidth, [2.5 * guideWidth, 3 * guideWidth]);
      },
      overlays(brush) {
        if (!solid) return;
        if (shows(brush, OVERLAYS.pieces)) paintPieces(brush, edges);
        for (const piece of strokes) {
          if (shows(brush, OVERLAYS.samples)) paintSamples(brush, piece);
          if (shows(brush, OVERLAYS.normals)) paintNormals(brush, piece);
        }
      },
      spot: (brush) => spotAlong(brush, points),
    };
  },
};
