// What pins, rods, ropes, pulleys, sliders, springs and welds share.

import { mix } from "./color.ts";
import { OVERLAYS, shows } from "./overlays.ts";
import type { LabelAnchor, Painter, Part, PartLayers, Parts, Renderer, Shape } from "./painter.ts";
import { type PortalTransit, throughPortal, transitOf, wayBack } from "./portal-transit.ts";
import { poseIn } from "./pose.ts";
import { discs, fill, lines, polyline, rings, stroke } from "./primitives.ts";
import { bearing, midway, plus, pointIn, polar } from "./vector.ts";
import type { Point } from "./viewport.ts";

export interface LinkShape extends Shape {
  /** Two, or only the last end's if the first is fixed to the world. */
  readonly bodies: readonly string[];
}

export interface Ends {
  readonly from: Point;
  readonly to: Point;
}

export const JUMPS_CHANNEL = 4;

/** A link as it is at the moment being drawn. */
export class Link {
  readonly bodies: readonly Part[];

  constructor(
    private readonly part: Part<LinkShape>,
    private readonly parts: Parts,
  ) {
    this.bodies = part.shape.bodies.flatMap((id) => parts.get(id) ?? []);
  }

  get toWorld(): boolean {
    return this.bodies.length < 2;
  }

  /** Its anchors, unless it does not hold at present. */
  get ends(): Ends | undefined {
    const [from, to] = [pointIn(this.part.values, 0), pointIn(this.part.values, 2)];
    return from && to && { from, to };
  }

  get centres(): Point[] {
    return this.bodies.map(({ values }) => poseIn(values).at);
  }

  /** The passage that all of its bodies are in. */
  get portalTransit(): PortalTransit | undefined {
    const [first, last = first] = this.bodies;
    const together = first && last && poseIn(first.values).portalTransit === poseIn(last.values).portalTransit;
    return together ? transitOf(first, this.parts) : undefined;
  }
}

export interface LinkLook<S extends LinkShape> {
  prepare(link: Link, part: Part<S>): PartLayers;
  /** The first channel of each further point that it has on its first body. */
  readonly points?: readonly number[];
}

/** A painter with what all links share: jumps, and the overlay of anchors. */
export function linkPainter<S extends LinkShape>(look: LinkLook<S>): Painter<S> {
  const points = [0, 2, ...(look.points ?? [])];
  return {
    overlays: () => [OVERLAYS.anchors],
    discrete: (channel) => !points.includes(channel) && !points.includes(channel - 1),
    destination(part, parts) {
      if (part.earlier[JUMPS_CHANNEL] === part.later[JUMPS_CHANNEL]) return part.later;
      // Each point does as its body does: it glides on through a portal, or waits.
      const values = part.later.slice();
      const { bodies } = new Link(part, parts);
      for (const channel of points) {
        const body = bodies.at(channel === 2 ? -1 : -2);
        if (!body || poseIn(body.earlier).jumps === poseIn(body.later).jumps) continue;
        const later = pointIn(part.later, channel);
        values.set(
          (later && wayBack(body, parts)?.carry(later)) ?? part.earlier.subarray(channel, channel + 2),
          channel,
        );
      }
      return values;
    },
    prepare(part, parts) {
      const link = new Link(part, parts);
      return {
        overlays(renderer) {
          if (shows(renderer, OVERLAYS.anchors))
            throughPortal(renderer, link.portalTransit, () => paintAnchors(renderer, link));
        },
        ...look.prepare(link, part),
      };
    },
  };
}

/** Beside the middle of a long link, `clear` pixels from its line. */
export function anchorBeside(
  { viewport }: Renderer,
  { ends }: Pick<Link, "ends">,
  clear: number,
): LabelAnchor | undefined {
  if (!ends) return undefined;
  const across = bearing(ends.from, ends.to) + Math.PI / 2;
  const upper = Math.sin(across) < 0 ? across + Math.PI : across;
  return { at: plus(midway(ends.from, ends.to), polar(clear * viewport.pixel, upper)), towards: polar(1, upper) };
}

/** Around a link that is all in one place, `clear` pixels from it. */
export function anchorAround({ viewport }: Renderer, { ends }: Link, clear: number): LabelAnchor | undefined {
  return ends && { at: ends.to, clear: [clear * viewport.pixel, clear * viewport.pixel], towards: [0, -1] };
}

/** The engineer's sign for a point fixed to the world: a bracket on a hatched base, which lies towards `angle`. */
export function paintMount(renderer: Renderer, at: Point, angle: number): void {
  const { theme, viewport } = renderer;
  const point = (along: number, across: number) =>
    plus(at, plus(polar(along * viewport.pixel, angle), polar(across * viewport.pixel, angle + Math.PI / 2)));
  const bracket = polyline([at, point(12, 7), point(12, -7)], true);
  fill(renderer, bracket, mix(theme.inkSoft, 0.28, theme.surface));
  stroke(renderer, bracket, theme.inkSoft, 1.25);
  const hatching = [-8, -3, 2, 7, 12].map((across) => [point(12, across - 1), point(16, across - 4)]);
  stroke(renderer, lines([[point(12, -11), point(12, 11)], ...hatching]), theme.inkSoft, 1.25);
}

/** Each anchor as an arm from its body's centre: a ring on the first end and a dot on the last, which fit when they meet. */
function paintAnchors(renderer: Renderer, { ends, centres }: Link): void {
  if (!ends) return;
  const { theme, viewport } = renderer;
  const anchors = [ends.from, ends.to].slice(-centres.length);
  const arms = lines(centres.map((centre, index) => [centre, anchors[index] ?? centre]));
  stroke(renderer, arms, theme.surface, 3.5);
  stroke(renderer, arms, theme.ink, 1.25, [3, 3]);
  rings(renderer, [ends.from], 5, theme.ink);
  fill(renderer, discs([...centres, ends.to], 2.5 * viewport.pixel), theme.ink);
}
