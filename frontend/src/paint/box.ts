import { type BodyShape, bodyPainter } from "./body.ts";
import type { Point } from "./viewport.ts";

interface BoxShape extends BodyShape {
  readonly size: Point;
}

export const box = bodyPainter<BoxShape>({
  outline({ size: [width, height] }) {
    const path = new Path2D();
    path.rect(-width / 2, -height / 2, width, height);
    return path;
  },
  top: ({ size: [width, height] }, angle) =>
    (Math.abs(width * Math.sin(angle)) + Math.abs(height * Math.cos(angle))) / 2,
});
