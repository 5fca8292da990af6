import { type BodyShape, bodyPainter } from "../body.ts";
import { disc, polyline, stroke } from "../primitives.ts";

interface CircleShape extends BodyShape {
  readonly radius: number;
}

export const circle = bodyPainter<CircleShape>({
  outline: ({ radius }) => disc([0, 0], radius),
  decorate(renderer, { shape }, tones) {
    if (shape.static) return;
    // Without a spoke, rolling and sliding would look alike.
    const spoke = polyline([
      [0.3 * shape.radius, 0],
      [shape.radius, 0],
    ]);
    stroke(renderer, spoke, tones.edge);
  },
});
