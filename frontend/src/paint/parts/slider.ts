import { mix } from "../color.ts";
import { JUMPS_CHANNEL, type LinkShape, linkPainter } from "../link.ts";
import type { Painter, Renderer } from "../painter.ts";
import { chevron, fill, lines, rings, stroke, transformTo } from "../primitives.ts";
import { lineColor } from "../theme.ts";
import { distance, minus, plus, polar, rotated } from "../vector.ts";
import type { Point } from "../viewport.ts";

interface SliderShape extends LinkShape {
  readonly driven: boolean;
  /** Half the sliding body's length along the track. */
  readonly reach: number;
  /** The least and the most travel. */
  readonly limits?: Point;
}

const ANGLE_CHANNEL = 5;
/** Pixels: half the track's width, and how far an open end runs on past the body. */
const HALF_WIDTH = 4;
const OVERRUN = 24;
/** A track may be far longer than the view. */
const MAX_HATCHES = 2000;

export const slider: Painter<SliderShape> = {
  ...linkPainter<SliderShape>({
    prepare(link, { shape, values }) {
      const { reach, limits } = shape;
      const angle = () => values[ANGLE_CHANNEL] ?? 0;
      const color = ({ theme }: Renderer) => lineColor(shape, theme.inkSoft, theme);
      /** Where the track starts and ends, measured from its origin. */
      const extent = ({ viewport: { bounds, pixel, width, height } }: Renderer, from: Point, to: Point): Point => {
        if (limits) return [limits[0] - reach, limits[1] + reach];
        // An endless track crosses the whole view, unless a body would swing it over everything else.
        const corner = distance(from, [bounds[0], bounds[1]]);
        const beyond = link.toWorld ? corner + (width + height) * pixel : reach + OVERRUN * pixel;
        const [travel] = rotated(minus(to, from), -angle());
        return [Math.min(0, travel) - beyond, Math.max(0, travel) + beyond];
      };
      return {
        // Between the body that carries it and the one that slides.
        height: 0.5,
        [link.toWorld ? "cords" : "bodies"](renderer: Renderer) {
          const { ends } = link;
          if (!ends) return;
          transformTo(renderer, ends.from, angle());
          paintTrack(renderer, extent(renderer, ends.from, ends.to), color(renderer), !!limits, link.toWorld);
        },
        links(renderer) {
          const { ends } = link;
          if (!ends) return;
          const { theme, viewport } = renderer;
          rings(renderer, [ends.to], 3.25, color(renderer));
          if (!shape.driven) return;
          for (const way of [angle(), angle() + Math.PI]) {
            const tip = plus(ends.to, polar(9 * viewport.pixel, way));
            stroke(renderer, chevron(tip, way, 3.5 * viewport.pixel), theme.ink, 2);
          }
        },
        labelAnchor({ viewport: { pixel } }) {
          const { ends } = link;
          // Off the origin, where the body usually starts.
          const along = limits ? limits[1] + reach : reach + 2 * OVERRUN * pixel;
          return ends && { at: plus(ends.from, polar(along, angle())), clear: [10 * pixel, 10 * pixel] };
        },
      };
    },
  }),
  discrete: (channel) => channel === JUMPS_CHANNEL,
};

/** A slot along the x axis. It is hatched if it is fixed to the world. */
function paintTrack(renderer: Renderer, [start, end]: Point, color: string, stops: boolean, fixed: boolean): void {
  const { theme, viewport } = renderer;
  const { pixel } = viewport;
  const block = (left: number, right: number, half: number, share: number) => {
    const path = new Path2D();
    path.rect(left, -half * pixel, right - left, 2 * half * pixel);
    fill(renderer, path, mix(color, share, theme.surface));
    stroke(renderer, path, color, 1.25);
  };
  if (fixed) {
    const count = Math.min(MAX_HATCHES, Math.floor((end - start) / (8 * pixel)));
    const hatching = Array.from({ length: count }, (_, index): Point[] => {
      const x = end - 8 * index * pixel;
      return [
        [x, -HALF_WIDTH * pixel],
        [x - 4 * pixel, -(HALF_WIDTH + 5) * pixel],
      ];
    });
    stroke(renderer, lines(hatching), mix(color, 0.7, theme.surface), 1);
  }
  block(start, end, HALF_WIDTH, 0.16);
  if (stops) for (const x of [start - 5 * pixel, end]) block(x, x + 5 * pixel, 11, 0.85);
}
