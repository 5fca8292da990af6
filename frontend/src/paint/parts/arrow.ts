import type { Painter, Shape } from "../painter.ts";
import { poseIn } from "../pose.ts";
import { disc, fill, arrow as paintArrow, polyline, stroke } from "../primitives.ts";
import { lineColor } from "../theme.ts";
import { bearing, midway, plus, pointIn, polar } from "../vector.ts";

interface ArrowShape extends Shape {
  readonly head: boolean;
}

/** Pixels. Anything shorter than this is drawn as a dot of this radius. */
const DOT = 4.5;

export const arrow: Painter<ArrowShape> = {
  // Its formulas may follow any body, so it waits whenever one jumps.
  destination(part, parts) {
    const bodies = [...parts.values()].filter(({ shape }) => "static" in shape);
    const jumped = bodies.some(({ earlier, later }) => poseIn(earlier).jumps !== poseIn(later).jumps);
    return jumped ? part.earlier : part.later;
  },
  prepare({ shape, values }) {
    const now = (pixel: number) => {
      const [at, vector] = [pointIn(values, 0), pointIn(values, 2)];
      return at && vector && { at, vector, tip: plus(at, vector), dot: Math.hypot(...vector) < DOT * pixel };
    };
    return {
      height: 1,
      links(renderer) {
        const { theme, viewport } = renderer;
        const mark = now(viewport.pixel);
        if (!mark) return;
        const color = lineColor(shape, theme.accent, theme);
        if (mark.dot) {
          stroke(renderer, disc(mark.at, DOT * viewport.pixel), theme.surface, 3);
          fill(renderer, disc(mark.at, DOT * viewport.pixel), color);
        } else if (shape.head) paintArrow(renderer, mark.at, mark.vector, color, 2.5);
        else stroke(renderer, polyline([mark.at, mark.tip]), color, 2);
      },
      labelAnchor({ viewport: { pixel } }) {
        const mark = now(pixel);
        if (!mark) return undefined;
        if (mark.dot) return { at: mark.at, clear: [DOT * pixel, DOT * pixel] };
        if (shape.head) return { at: mark.tip, towards: mark.vector };
        const across = polar(1, bearing(mark.at, mark.tip) + Math.PI / 2);
        return { at: midway(mark.at, mark.tip), towards: across[1] < 0 ? [-across[0], -across[1]] : across };
      },
    };
  },
};
