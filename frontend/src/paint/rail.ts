import { type BarrierShape, numbered, paintControlPolygon, paintNormals, paintSamples, spotAlong } from "./barrier.ts";
import { fill, polyline, rings, stroke } from "./marks.ts";
import { OVERLAYS, shows } from "./overlays.ts";
import type { Painter } from "./painter.ts";
import { edgesOf, paintPieces, piecesOf } from "./pieces.ts";
import { lineColor, mix } from "./theme.ts";
import { plus, times } from "./vector.ts";
import type { Point } from "./viewport.ts";

interface RailShape extends BarrierShape {
  /** The samples along its middle, and the normal at each. */
  readonly points: readonly Point[];
  readonly normals: readonly Point[];
  readonly thickness: number;
  readonly controls: readonly Point[];
  readonly method: "chain" | "segments" | "decomposed";
  readonly pieces: readonly (readonly Point[])[];
}

export const rail: Painter<RailShape> = {
  overlays: () => [OVERLAYS.samples, OVERLAYS.controlPolygon, OVERLAYS.normals, OVERLAYS.pieces, OVERLAYS.anchors],
  prepare({ shape }) {
    const { points, normals, thickness, controls } = shape;
    const outline = [...edge(shape, -1), ...edge(shape, 1).toReversed()];
    const [middle, ribbon] = [polyline(points), polyline(outline, true)];
    const chain = thickness > 0 ? [...outline, ...outline.slice(0, 1)] : points;
    const pieces = shape.method === "chain" ? edgesOf([chain]) : piecesOf(shape.pieces);
    return {
      ground(brush) {
        const { theme, viewport } = brush;
        const color = lineColor(shape, mix(theme.inkSoft, 0.7, theme.accent), theme);
        if (thickness === 0) {
          stroke(brush, middle, color, shape.lineWidth);
          return;
        }
        fill(brush, ribbon, mix(color, 0.5, theme.surface));
        // The gleam of polished steel, kept within a ribbon that wrong normals have pinched.
        brush.context.save();
        brush.context.clip(ribbon);
        stroke(brush, middle, mix("white", theme.dark ? 0.22 : 0.55, "transparent"), 0.28 * thickness * viewport.scale);
        brush.context.restore();
        stroke(brush, ribbon, color, 1.5);
      },
      overlays(brush) {
        if (shows(brush, OVERLAYS.pieces)) paintPieces(brush, pieces);
        if (shows(brush, OVERLAYS.samples)) paintSamples(brush, points);
        if (shows(brush, OVERLAYS.controlPolygon)) paintControlPolygon(brush, controls);
        if (shows(brush, OVERLAYS.normals)) paintNormals(brush, points, normals);
        if (shows(brush, OVERLAYS.anchors)) rings(brush, controls, 5, brush.theme.ink);
      },
      spot: (brush) => spotAlong(brush, points, thickness),
      notes: (brush) => (shows(brush, OVERLAYS.anchors) ? numbered(brush, controls) : []),
    };
  },
};

function edge({ points, normals, thickness }: RailShape, side: number): Point[] {
  return points.map((point, index) => plus(point, times(normals[index] ?? [0, 0], (side * thickness) / 2)));
}
