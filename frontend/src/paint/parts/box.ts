import { type BodyShape, bodyPainter } from "../body.ts";
import type { Point } from "../viewport.ts";

interface BoxShape extends BodyShape {
  readonly size: Point;
}

export const box = bodyPainter<BoxShape>({
  outline({ size: [width, height] }) {
    const path = new Path2D();
    path.rect(-width / 2, -height / 2, width, height);
    return path;
  },
  clear: ({ size }, angle) => boxClearance(size, angle),
});

/** Half the width and height that a box covers at this angle. */
export function boxClearance([width, height]: Point, angle: number): Point {
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  return [(width * cos + height * sin) / 2, (width * sin + height * cos) / 2];
}
