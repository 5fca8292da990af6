import { mix } from "../color.ts";
import { hangingCurve } from "../hanging.ts";
import { JUMPS_CHANNEL, type LinkShape, linkPainter, paintMount } from "../link.ts";
import type { Painter, Renderer } from "../painter.ts";
import { disc, discs, fill, lines, polyline, rings, stroke, transformTo } from "../primitives.ts";
import { bearing, distance, plus, pointIn, polar, TURN } from "../vector.ts";
import type { Point } from "../viewport.ts";
import { paintRope } from "./rope.ts";

interface PulleyShape extends LinkShape {
  readonly at: Point;
  /** Of the rope's way round the wheel. */
  readonly radius: number;
  /** Of the rope, followed from the first end to the second. */
  readonly clockwise: boolean;
  readonly massive: boolean;
  /** Where it is bolted to a fixed body. Without one it hangs from above. */
  readonly bracket?: Point;
}

/** After a link's own: where the rope meets the wheel and where it leaves, the wheel's angle, and the spare rope. */
const [MEETS, LEAVES, ANGLE, SLACK] = [5, 7, 9, 10];
/** Metres of slack that are only the solver's error. */
const TAUT = 0.002;

export const pulley: Painter<PulleyShape> = {
  ...linkPainter<PulleyShape>({
    prepare(link, { shape, values }) {
      const { at, radius, clockwise } = shape;
      const rim = ({ viewport }: Renderer) => Math.max(radius, 5 * viewport.pixel);
      return {
        cords(renderer) {
          if (link.toWorld && link.ends) paintMount(renderer, link.ends.from, bearing(at, link.ends.from));
          transformTo(renderer, at, values[ANGLE] || 0);
          paintWheel(renderer, rim(renderer), shape.massive);
        },
        links(renderer) {
          const { ends } = link;
          const [meets, leaves] = [pointIn(values, MEETS), pointIn(values, LEAVES)];
          if (ends && meets && leaves) {
            const [first, second] = [distance(ends.from, meets), distance(leaves, ends.to)];
            const spare = ((values[SLACK] ?? 0) - TAUT) / (first + second);
            const path = polyline(hangingCurve(ends.from, meets, spare * first));
            path.arc(...at, radius, bearing(at, meets), bearing(at, leaves), clockwise);
            for (const point of hangingCurve(leaves, ends.to, spare * second)) path.lineTo(...point);
            paintRope(renderer, shape, path, [ends.from, ends.to]);
          }
          paintHanger(renderer, shape, rim(renderer));
        },
        labelAnchor: (renderer) => ({ at, clear: [rim(renderer), rim(renderer)], towards: [1, 0] }),
      };
    },
  }),
  discrete: (channel) => channel === JUMPS_CHANNEL,
  // The tangent points follow both ends, so all of it waits when either jumps.
  destination: ({ earlier, later }) => (earlier[JUMPS_CHANNEL] === later[JUMPS_CHANNEL] ? later : earlier),
};

/** One with mass is a solid disc, and an ideal one is only a rim on spokes. Either has a mark that shows it turning. */
function paintWheel(renderer: Renderer, radius: number, massive: boolean): void {
  const { inkSoft, ink, surface } = renderer.theme;
  const [rim, web] = [disc([0, 0], radius), disc([0, 0], 0.76 * radius)];
  fill(renderer, rim, mix(inkSoft, massive ? 0.6 : 0.28, surface));
  stroke(renderer, rim, inkSoft);
  fill(renderer, web, mix(inkSoft, massive ? 0.42 : 0, surface));
  stroke(renderer, web, inkSoft, 1);
  const spokes = [0.1, 0.3, 0.5, 0.7, 0.9].map((turns): Point[] => [[0, 0], polar(0.76 * radius, turns * TURN)]);
  if (!massive) stroke(renderer, lines(spokes), inkSoft, 1.25);
  fill(renderer, discs([[0.53 * radius, 0]], 0.12 * radius), ink);
}

/** A strap from the axle to its bracket, or to a mount above the wheel. */
function paintHanger(renderer: Renderer, { at, bracket }: PulleyShape, radius: number): void {
  const { theme, viewport } = renderer;
  const top = bracket ?? plus(at, [0, radius + 4 * viewport.pixel]);
  const strap = polyline([at, top]);
  if (!bracket) paintMount(renderer, top, Math.PI / 2);
  renderer.context.lineCap = "round";
  stroke(renderer, strap, theme.inkSoft, 6);
  stroke(renderer, strap, mix(theme.inkSoft, 0.28, theme.surface), 3.5);
  rings(renderer, [at], 3.25, theme.ink);
}
