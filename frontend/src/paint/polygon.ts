import { type BodyShape, bodyPainter } from "./body.ts";
import { polyline, stroke } from "./marks.ts";
import type { Point } from "./viewport.ts";

interface PolygonShape extends BodyShape {
  readonly points: readonly Point[];
  /** The convex pieces that the engine collides. */
  readonly pieces: readonly (readonly Point[])[];
}

export const polygon = bodyPainter<PolygonShape>({
  outline: ({ points }) => polyline(points, true),
  top: ({ points }, angle) => Math.max(...points.map(([x, y]) => x * Math.sin(angle) + y * Math.cos(angle))),
  overlays: ({ pieces }) => (pieces.length > 1 ? [{ name: "pieces", label: "Convex pieces" }] : []),
  decorate(brush, { pieces }) {
    if (!brush.overlays.has("pieces")) return;
    for (const piece of pieces) stroke(brush, polyline(piece, true), brush.theme.ink, 1);
  },
});
