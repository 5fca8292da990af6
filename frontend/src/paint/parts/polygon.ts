import { type BodyShape, bodyPainter } from "../body.ts";
import { OVERLAYS, shows } from "../overlays.ts";
import { paintPieces, piecesOf } from "../pieces.ts";
import { polyline } from "../primitives.ts";
import { rotated } from "../vector.ts";
import type { Point } from "../viewport.ts";

interface PolygonShape extends BodyShape {
  readonly points: readonly Point[];
  /** The convex pieces that the engine collides. */
  readonly pieces: readonly (readonly Point[])[];
}

export const polygon = bodyPainter<PolygonShape>({
  outline: ({ points }) => polyline(points, true),
  clear({ points }, angle) {
    const corners = points.map((point) => rotated(point, angle));
    return [Math.max(...corners.map(([x]) => Math.abs(x))), Math.max(...corners.map(([, y]) => y))];
  },
  overlays: () => [OVERLAYS.pieces],
  inspect(renderer, { pieces }) {
    if (shows(renderer, OVERLAYS.pieces)) paintPieces(renderer, piecesOf(pieces));
  },
});
