import { ChangeFlash } from "../change-flash.ts";
import { mix } from "../color.ts";
import { anchorAround, type Ends, type Link, type LinkShape, linkPainter } from "../link.ts";
import type { Part, Renderer } from "../painter.ts";
import { throughPortal } from "../portal-transit.ts";
import { poseIn } from "../pose.ts";
import { disc, discs, fill, lines, polyline, rings, stroke, transformTo } from "../primitives.ts";
import { lineColor } from "../theme.ts";
import { bearing, distance, midway, pointIn, polar, TURN, times } from "../vector.ts";
import type { Point } from "../viewport.ts";

interface WeldShape extends LinkShape {
  readonly method: "joint" | "two-pins" | "one-pin" | "compound";
}

type State = "loose" | "holding" | "broken";

/** The channels after those of every link. The load is a share of the strength. */
const BROKEN = 5;
const LOAD = 6;
const PINS = [7, 9];
const SIGN_SECONDS = 0.5;
/** Pixels. */
const GAUGE_RADIUS = 12;

export const weld = linkPainter<WeldShape>({
  points: PINS,
  prepare(link, part) {
    const change = new ChangeFlash<State>(SIGN_SECONDS);
    let seam: Point | undefined;
    return {
      links(renderer) {
        const { ends } = link;
        const state = ends ? "holding" : part.values[BROKEN] ? "broken" : "loose";
        const age = change.age(state, renderer.time);
        seam = ends?.to ?? seam;
        if (ends) throughPortal(renderer, link.portalTransit, () => paintWeld(renderer, link, ends, part));
        // One that broke within a frame of forming was never seen holding.
        if (age < 1) paintSign(renderer, seam ?? link.centres.reduce(midway), state, age);
      },
      labelAnchor: (renderer) => anchorAround(renderer, link, GAUGE_RADIUS + 2),
    };
  },
});

function paintWeld(renderer: Renderer, link: Link, { from, to }: Ends, { shape, values }: Part<WeldShape>): void {
  const { theme, viewport } = renderer;
  const color = lineColor(shape, theme.ink, theme);
  const at = midway(from, to);
  if (distance(from, to) > 3 * viewport.pixel) {
    stroke(renderer, polyline([from, to]), theme.bad, 2.5);
    rings(renderer, [from, to], 3, theme.bad);
  }
  paintGauge(renderer, at, values[LOAD] ?? 0);
  if (shape.method === "one-pin") paintRivets(renderer, [at], color);
  else if (shape.method === "two-pins")
    paintRivets(
      renderer,
      PINS.map((pin) => pointIn(values, pin) ?? at),
      color,
    );
  else {
    const [first = at, last = at] = link.centres;
    const body = link.bodies.at(-1);
    transformTo(renderer, at, link.toWorld && body ? poseIn(body.values).angle : bearing(first, last));
    if (shape.method === "joint") paintPlate(renderer, color);
    else paintKey(renderer, color);
  }
}

/** Round, because a pin lets its bodies turn. */
function paintRivets(renderer: Renderer, centres: readonly Point[], color: string): void {
  stroke(renderer, polyline(centres), renderer.theme.surface, 4.5);
  stroke(renderer, polyline(centres), color, 2);
  rings(renderer, centres, 4.25, color);
  fill(renderer, discs(centres, 1.5 * renderer.viewport.pixel), color);
}

/** Square, because a joint does not. */
function paintPlate(renderer: Renderer, color: string): void {
  const corners = [1, 3, 5, 7].map((eighth) => polar(7.5 * renderer.viewport.pixel, (eighth * TURN) / 8));
  const plate = polyline(corners, true);
  fill(renderer, plate, renderer.theme.surface);
  stroke(renderer, plate, color, 1.75);
  stroke(renderer, lines(corners.map((corner) => [[0, 0], corner])), color, 1.25);
}

/** A joiner's butterfly key, which makes two boards into one. */
function paintKey(renderer: Renderer, color: string): void {
  const corners: Point[] = [
    [-9, 5.5],
    [0, 2],
    [9, 5.5],
    [9, -5.5],
    [0, -2],
    [-9, -5.5],
  ];
  const key = polyline(
    corners.map((corner) => times(corner, renderer.viewport.pixel)),
    true,
  );
  stroke(renderer, key, renderer.theme.surface, 2.5);
  fill(renderer, key, color);
}

/** A ring that closes, clockwise from the top, as the load nears the strength. */
function paintGauge(renderer: Renderer, at: Point, load: number): void {
  if (!(load > 0)) return;
  const { theme, viewport } = renderer;
  const radius = GAUGE_RADIUS * viewport.pixel;
  stroke(renderer, disc(at, radius), theme.surface, 5.5);
  stroke(renderer, disc(at, radius), mix(theme.inkSoft, 0.35, theme.surface), 3);
  const arc = new Path2D();
  arc.arc(...at, radius, TURN / 4, TURN / 4 - load * TURN, true);
  stroke(renderer, arc, load < 0.5 ? theme.good : load < 0.8 ? theme.warn : theme.bad, 3);
}

/** A ring closes in as it forms, a dashed one spreads as it lets go, and sparks fly as it breaks. */
function paintSign(renderer: Renderer, at: Point, state: State, age: number): void {
  const { context, theme, viewport } = renderer;
  const eased = renderer.reducedMotion ? 0.5 : 1 - (1 - age) ** 2;
  const radius = (10 + 18 * (state === "holding" ? 1 - eased : eased)) * viewport.pixel;
  context.globalAlpha = renderer.reducedMotion ? 1 : 1 - age ** 2;
  transformTo(renderer, at, 0);
  if (state === "holding") stroke(renderer, disc([0, 0], radius), theme.good, 2.5);
  else if (state === "loose") stroke(renderer, disc([0, 0], radius), theme.inkSoft, 2, [3, 5]);
  else {
    const spark = (index: number) =>
      [0.5, index % 2 ? 0.8 : 1].map((share) => polar(share * radius, (index * TURN) / 10));
    stroke(renderer, lines(Array.from({ length: 10 }, (_, index) => spark(index))), theme.bad, 2.5);
  }
}
