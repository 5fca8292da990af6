import { mix } from "./color.ts";
import { ForceScale, newtonsText } from "./force-scale.ts";
import { type Force, forcesIn, sameForces } from "./force-slots.ts";
import { OVERLAYS, shows } from "./overlays.ts";
import type { Painter, Parts, Renderer } from "./painter.ts";
import { discs, fill, lines, polyline, stroke, transformTo, withSavedContext } from "./primitives.ts";
import { legible, namedColor } from "./theme.ts";
import { bearing, distance, minus, plus, pointIn, polar, rotated } from "./vector.ts";
import type { Point } from "./viewport.ts";

/** A force as it is drawn. Its length is in metres. */
interface Arrow {
  readonly at: Point;
  readonly angle: number;
  readonly length: number;
  /** True if it is shorter than the scale would make it. */
  readonly cut: boolean;
  readonly color: string;
  readonly name: string;
  readonly size: number;
}

/** By kind. A weight is in ink, and the kinds past the colours are links. */
const NAMES = ["weight", "normal", "friction", "link", "spring", "applied", "drag", "pin", "track", "weld", "teeth"];
const COLORS = ["", "blue", "red", "green", "purple", "orange", "sky"];
const [WEIGHT, LINK] = [0, 3];

/** In standard lengths: an arrow is cut at the first, and a force below the second is left out as noise. */
const [LONGEST, NEGLIGIBLE] = [1.8, 0.002];
/** Pixels. A shorter arrow would show no direction. */
const SHORTEST = 20;
/** Pixels between two arrows that would lie on each other. */
const SIDESTEP = 7;

/** A scale outlasts a run, so each canvas has one. */
const scales = new WeakMap<object, ForceScale>();

/** Free-body diagrams: every force as an arrow from where it acts, all to one scale. */
export const forces: Painter = {
  overlays: () => [OVERLAYS.forces],
  destination: sameForces,
  prepare({ values }, parts) {
    let scale: ForceScale | undefined;
    let arrows: Arrow[] = [];
    let pixel = 0;
    const covers = (point: Point) => arrows.some((arrow) => beside(arrow, point, 8 * pixel));
    return {
      height: 2,
      overlays(renderer) {
        if (!scale) {
          scale = scales.get(renderer.context) ?? new ForceScale();
          scales.set(renderer.context, scale);
          scale.restart();
        }
        pixel = renderer.viewport.pixel;
        arrows = shows(renderer, OVERLAYS.forces) ? layOut(renderer, forcesIn(values), scale, parts) : [];
        for (const arrow of arrows) withSavedContext(renderer, () => paintArrow(renderer, arrow));
      },
      covers,
      notes: ({ theme }) =>
        arrows.map(({ at, angle, length, color, name, size }) => ({
          at: plus(at, polar(length, angle)),
          // Straight on from a tension lies its rope.
          towards: polar(1, name === "tension" ? angle + Math.PI / 2 : angle),
          text: `${name} ${newtonsText(size)}`,
          brief: name,
          avoids: covers,
          color: mix(color, 0.65, theme.ink),
        })),
    };
  },
};

function layOut({ viewport, theme, time }: Renderer, acting: Force[], scale: ForceScale, parts: Parts): Arrow[] {
  const { pixel, width, height } = viewport;
  const largest = (some: Force[]) => Math.max(0, ...some.map(({ size }) => size));
  const newtons = scale.follow(largest(acting), largest(acting.filter(({ kind }) => kind === WEIGHT)), time);
  const standard = Math.max(56, 0.24 * Math.min(width, height)) * pixel;
  const arrows: Arrow[] = [];
  for (const force of acting) {
    const { size, kind } = force;
    const share = size / newtons;
    if (!(share > NEGLIGIBLE)) continue;
    const color = COLORS[kind] ?? COLORS[LINK];
    const arrow = {
      at: force.at,
      angle: bearing([0, 0], force.vector),
      length: Math.max(Math.min(share, LONGEST) * standard, SHORTEST * pixel),
      cut: share > LONGEST,
      color: color ? legible(namedColor(color), theme) : theme.ink,
      name: kind === LINK && isTension(force, parts, 8 * pixel) ? "tension" : (NAMES[kind] ?? "force"),
      size,
    };
    // A weight and the normal force under it share a line, and one would hide the other.
    if (arrows.some((other) => along(arrow, other, 3 * pixel))) {
      arrow.at = plus(arrow.at, polar(SIDESTEP * pixel, arrow.angle - Math.PI / 2));
    }
    arrows.push(arrow);
  }
  return arrows;
}

/** Whether a point is within `gap` of an arrow's line, and between its ends. */
function beside({ at, angle, length }: Arrow, point: Point, gap: number): boolean {
  const [x, y] = rotated(minus(point, at), -angle);
  return x > 0 && x < length && Math.abs(y) < gap;
}

/** Whether two arrows share a stretch of one line. */
function along(arrow: Arrow, other: Arrow, gap: number): boolean {
  const [x, y] = rotated(minus(arrow.at, other.at), -other.angle);
  const [dx, dy] = polar(arrow.length, arrow.angle - other.angle);
  const shared = Math.min(other.length, Math.max(x, x + dx)) - Math.max(0, Math.min(x, x + dx));
  return shared > gap && Math.abs(y) < gap && Math.abs(y + dy) < 2 * gap;
}

/** Whether a link's force is the pull of a rope or a rod. That of a pin, or a rod's push, is no tension. */
function isTension({ at, vector }: Force, parts: Parts, gap: number): boolean {
  return [...parts.values()].some(({ type, values }) => {
    const points = type === "pulley" ? [0, 2, 5, 7] : type === "rope" || type === "rod" ? [0, 2] : [];
    return points.some((channel) => {
      const end = pointIn(values, channel);
      if (!end || distance(end, at) > gap) return false;
      const other = pointIn(values, 2 - channel) ?? end;
      return type !== "rod" || Math.cos(bearing(end, other) - bearing([0, 0], vector)) > 0;
    });
  });
}

/** It has a rim of the page's colour, to show on any body. Two slashes across a gap say that it is cut. */
function paintArrow(renderer: Renderer, { at, angle, length, cut, color }: Arrow): void {
  const { theme, viewport } = renderer;
  const { pixel } = viewport;
  const head = Math.min(11 * pixel, length);
  const neck = length - head;
  const gap = neck - 14 * pixel;
  const point = (x: number, across = 0): Point => [x + 0.4 * across * pixel, across * pixel];
  const slashes = [gap, gap + 6 * pixel].map((x) => [point(x, -6), point(x, 6)]);
  const shaft = lines(
    cut ? [[point(0), point(gap)], ...slashes, [point(gap + 6 * pixel), point(neck)]] : [[point(0), point(neck)]],
  );
  const solid = discs([[0, 0]], 2.75 * pixel);
  solid.addPath(polyline([point(length), [neck, 0.42 * head], [neck, -0.42 * head]], true));
  transformTo(renderer, at, angle);
  stroke(renderer, shaft, theme.surface, 5);
  stroke(renderer, solid, theme.surface, 2.5);
  stroke(renderer, shaft, color, 2.5);
  fill(renderer, solid, color);
}
