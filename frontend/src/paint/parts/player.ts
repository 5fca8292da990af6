import { type BodyShape, bodyPainter } from "../body.ts";
import type { Part } from "../painter.ts";
import { poseIn } from "../pose.ts";
import { chevron, disc, fill, polyline, stroke } from "../primitives.ts";
import { bearing, distance, polar, TURN } from "../vector.ts";

interface PlayerShape extends BodyShape {
  readonly radius: number;
}

/** Pixels from its rim to the marks that say that it can be steered. */
const MARK_GAP = 6;
/** Metres between two frames. Less is the engine settling a contact. */
const MIN_STEP = 0.002;

export const player = bodyPainter<PlayerShape>({
  outline: ({ radius }) => disc([0, 0], radius),
  clear: ({ radius }, _angle, pixel) => [radius + (MARK_GAP + 2) * pixel, radius + (MARK_GAP + 2) * pixel],
  decorate(renderer, part, { edge }) {
    const { radius } = part.shape;
    const { pixel } = renderer.viewport;
    const heading = headingOf(part);
    renderer.context.rotate(-poseIn(part.values).angle);
    const mark = (angle: number, size: number) => chevron(polar(radius + MARK_GAP * pixel, angle), angle, size * pixel);
    if (heading === undefined) {
      for (let quarter = 0; quarter < 4; quarter++) stroke(renderer, mark((quarter * TURN) / 4, 3), edge, 1.75);
      const eye = disc([0, 0], 0.38 * radius);
      fill(renderer, eye, renderer.theme.surface);
      stroke(renderer, eye, edge, 1);
    } else {
      stroke(renderer, mark(heading, 4.5), edge, 2.5);
      renderer.context.rotate(heading);
      const dart = [
        polar(0.72 * radius, 0),
        polar(0.66 * radius, 2.3),
        polar(-0.18 * radius, 0),
        polar(0.66 * radius, -2.3),
      ];
      fill(renderer, polyline(dart, true), renderer.theme.surface);
      stroke(renderer, polyline(dart, true), edge, 1);
    }
  },
});

/** Taken from two frames, since a velocity is sent only on request. */
function headingOf(part: Part): number | undefined {
  const [earlier, later] = [poseIn(part.earlier), poseIn(part.later)];
  const moves = earlier.jumps === later.jumps && distance(earlier.at, later.at) > MIN_STEP;
  return moves ? bearing(earlier.at, later.at) : undefined;
}
