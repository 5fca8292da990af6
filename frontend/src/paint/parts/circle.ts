import { type BodyShape, bodyPainter } from "../body.ts";
import { disc, fill, polyline, stroke } from "../primitives.ts";

interface CircleShape extends BodyShape {
  readonly radius: number;
  /** The inner radius of a ring with its inertia; 0 if that is no more than a disc's. */
  readonly bore: number;
}

/** Of the radius, so that a hoop's rim can still be seen. */
const WIDEST_BORE = 0.8;

export const circle = bodyPainter<CircleShape>({
  outline: ({ radius }) => disc([0, 0], radius),
  decorate(renderer, { shape }, tones) {
    if (shape.static) return;
    if (shape.bore) {
      const hole = disc([0, 0], Math.min(shape.bore, WIDEST_BORE * shape.radius));
      fill(renderer, hole, renderer.theme.surface);
      stroke(renderer, hole, tones.edge);
    }
    // Without a spoke, rolling and sliding would look alike.
    const spoke = polyline([
      [0.3 * shape.radius, 0],
      [shape.radius, 0],
    ]);
    stroke(renderer, spoke, tones.edge);
  },
});
