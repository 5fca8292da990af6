import {
  anchorAlong,
  type BarrierShape,
  numbered,
  paintControlPolygon,
  paintNormals,
  paintSamples,
  samplesOverlay,
  stations,
} from "../barrier.ts";
import { mix } from "../color.ts";
import { OVERLAYS, shows } from "../overlays.ts";
import type { Painter } from "../painter.ts";
import { edgesOf, paintPieces, piecesOf } from "../pieces.ts";
import { fill, polyline, rings, stroke } from "../primitives.ts";
import { lineColor } from "../theme.ts";
import { plus, times } from "../vector.ts";
import type { Point } from "../viewport.ts";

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
  overlays: (shape) => [
    ...samplesOverlay(shape),
    OVERLAYS.controlPolygon,
    OVERLAYS.normals,
    OVERLAYS.pieces,
    OVERLAYS.anchors,
  ],
  prepare({ shape }) {
    const { thickness, controls } = shape;
    const points = stations(shape, shape.points);
    const normals = stations(shape, shape.points, shape.normals);
    const outline = [...edge(shape, -1), ...edge(shape, 1).toReversed()];
    const [middle, ribbon] = [polyline(shape.points), polyline(outline, true)];
    const chain = thickness > 0 ? [...outline, ...outline.slice(0, 1)] : shape.points;
    const pieces = shape.method === "chain" ? edgesOf([chain], shape.smooth) : piecesOf(shape.pieces);
    return {
      ground(renderer) {
        const { theme, viewport } = renderer;
        const color = lineColor(shape, mix(theme.inkSoft, 0.7, theme.accent), theme);
        if (thickness === 0) {
          stroke(renderer, middle, color, shape.lineWidth);
          return;
        }
        fill(renderer, ribbon, mix(color, 0.5, theme.surface));
        // The gleam of polished steel, kept within a ribbon that wrong normals have pinched.
        renderer.context.save();
        renderer.context.clip(ribbon);
        stroke(
          renderer,
          middle,
          mix("white", theme.dark ? 0.22 : 0.55, "transparent"),
          0.28 * thickness * viewport.scale,
        );
        renderer.context.restore();
        stroke(renderer, ribbon, color, 1.5);
      },
      overlays(renderer) {
        if (shows(renderer, OVERLAYS.pieces)) paintPieces(renderer, pieces);
        if (!shape.smooth && shows(renderer, OVERLAYS.samples)) paintSamples(renderer, points);
        if (shows(renderer, OVERLAYS.controlPolygon)) paintControlPolygon(renderer, controls);
        if (shows(renderer, OVERLAYS.normals)) paintNormals(renderer, points, normals);
        if (shows(renderer, OVERLAYS.anchors)) rings(renderer, controls, 5, renderer.theme.ink);
      },
      labelAnchor: (renderer) => anchorAlong(renderer, points, thickness),
      notes: (renderer) => (shows(renderer, OVERLAYS.anchors) ? numbered(renderer, controls) : []),
    };
  },
};

function edge({ points, normals, thickness }: RailShape, side: number): Point[] {
  return points.map((point, index) => plus(point, times(normals[index] ?? [0, 0], (side * thickness) / 2)));
}
