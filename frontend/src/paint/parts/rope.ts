import { mix } from "../color.ts";
import { hangingCurve } from "../hanging.ts";
import { anchorBeside, type LinkShape, linkPainter, paintMount } from "../link.ts";
import type { Renderer, Shape } from "../painter.ts";
import { discs, fill, polyline, stroke } from "../primitives.ts";
import { legible, lineColor } from "../theme.ts";
import { distance, pointIn } from "../vector.ts";
import type { Point } from "../viewport.ts";

interface RopeShape extends LinkShape {
  readonly length: number;
}

const HEMP = "#8a5f2c";
/** The share of its length that a taut rope may lack. Even a millimetre of slack would show as a sag. */
const TAUT = 0.001;

export const rope = linkPainter<RopeShape>({
  prepare(link, { shape, values, earlier, later }) {
    const slackIn = (frame: Float32Array) => {
      const [from, to] = [pointIn(frame, 0), pointIn(frame, 2)];
      return from && to ? (1 - TAUT) * shape.length - distance(from, to) : 0;
    };
    const curve = () => {
      const { ends } = link;
      // Between two frames a swinging end cuts the corner, which must not slacken the rope.
      const slack = Math.min(slackIn(values), Math.max(slackIn(earlier), slackIn(later)));
      return ends ? hangingCurve(ends.from, ends.to, slack) : [];
    };
    return {
      cords(renderer) {
        if (link.toWorld && link.ends) paintMount(renderer, link.ends.from, Math.PI / 2);
      },
      links(renderer) {
        const { ends } = link;
        if (ends) paintRope(renderer, shape, polyline(curve()), [ends.from, ends.to]);
      },
      labelAnchor(renderer) {
        const points = curve();
        const middle = points.length >> 1;
        const [from, to] = [points[middle - 1], points[middle]];
        return anchorBeside(renderer, { ends: from && to && { from, to } }, 3);
      },
    };
  },
});

/** Thin and flecked like twisted strands, with a knot at each end. The flecks keep their distance from the path's start. */
export function paintRope(renderer: Renderer, shape: Shape, path: Path2D, knots: readonly Point[]): void {
  const { context, theme, viewport } = renderer;
  const color = lineColor(shape, legible(HEMP, theme), theme);
  stroke(renderer, path, color, 2.75);
  context.lineCap = "butt";
  stroke(renderer, path, mix(color, 0.4, "white"), 1.5, [3, 2]);
  fill(renderer, discs(knots, 3.25 * viewport.pixel), color);
}
