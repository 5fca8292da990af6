import { ticks } from "d3-array";
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { bearing, distance, midway, plus, polar, TURN } from "../paint/vector.ts";
import type { Bounds, Point, Viewport } from "../paint/viewport.ts";
import { clamp } from "./numbers.ts";
import { movable, placesFor } from "./pointing.ts";
import type { Run } from "./run.ts";

type Name = "ruler" | "protractor";

interface Instrument {
  /** For each point, its name and where it starts, in shares of the view. */
  readonly points: readonly (readonly [string, Point])[];
  reading(points: readonly Point[], viewport: Viewport): string;
  /** In the canvas's pixels, with the place for the reading. */
  drawing(points: readonly Point[], viewport: Viewport): [SVGTemplateResult, Point];
}

const ORIGIN: Point = [0, 0];
/** Of the protractor's arc, in pixels. */
const RADIUS = 46;

const INSTRUMENTS: Record<Name, Instrument> = {
  ruler: {
    points: [
      ["Start of the ruler", [0.25, 0.8]],
      ["End of the ruler", [0.5, 0.8]],
    ],
    reading: ([from = ORIGIN, to = ORIGIN], viewport) => `${distance(from, to).toFixed(placesFor(viewport))} m`,
    drawing([from = ORIGIN, to = ORIGIN], viewport) {
      const [start, end] = [viewport.toScreen(from), viewport.toScreen(to)];
      const angle = bearing(start, end);
      const marks = ticks(0, distance(from, to), distance(start, end) / 14).map((metres) =>
        segment(plus(start, polar(metres * viewport.scale, angle)), angle + TURN / 4, 6),
      );
      return [
        svg`<path d="M${start}L${end}${marks.join("")}" />`,
        plus(midway(start, end), polar(24, angle - TURN / 4)),
      ];
    },
  },
  protractor: {
    points: [
      ["First arm of the protractor", [0.85, 0.25]],
      ["Centre of the protractor", [0.6, 0.25]],
      ["Second arm of the protractor", [0.78, 0.55]],
    ],
    reading: (points) => `${((Math.abs(opening(points)) * 360) / TURN).toFixed(1)}°`,
    drawing(points, viewport) {
      const placed = points.map((point) => viewport.toScreen(point));
      const [first = ORIGIN, centre = ORIGIN, second = ORIGIN] = placed;
      const [from, turn] = [bearing(centre, first), opening(placed)];
      const rim = (share: number, radius = RADIUS) => plus(centre, polar(radius, from + share * turn));
      const arc = `M${centre}L${rim(0)}A${RADIUS} ${RADIUS} 0 0 ${Number(turn > 0)} ${rim(1)}z`;
      return [svg`<path class="filled" d=${arc} /><path d="M${first}L${centre}L${second}" />`, rim(0.5, RADIUS + 28)];
    },
  },
};

export function startingPoints(name: Name, [left, bottom, right, top]: Bounds): Point[] {
  return INSTRUMENTS[name].points.map(([, [x, y]]) => [left + x * (right - left), bottom + y * (top - bottom)]);
}

/** The ruler and the protractor, over the canvas. Their points move by pointer or by arrow keys, and touch nothing in the scene. */
export function instruments(run: Run, viewport: Viewport): TemplateResult[] {
  return [...run.tools.instruments].map(([name, points]) => {
    const instrument = INSTRUMENTS[name];
    const [drawing, [x, y]] = instrument.drawing(points, viewport);
    const place = `${clamp(x, 32, viewport.width - 32)}px ${clamp(y, 14, viewport.height - 14)}px`;
    return html`<svg class="stage-instrument-drawing" aria-hidden="true">${drawing}</svg>
      <output class="stage-reading" data-instrument=${name} style=${styleMap({ translate: place })}>${instrument.reading(points, viewport)}</output>
      ${points.map((_, index) => grip(run, viewport, name, index))}`;
  });
}

function grip(run: Run, viewport: Viewport, name: Name, index: number): TemplateResult | typeof nothing {
  const points = run.tools.instruments.get(name);
  if (!points) return nothing;
  const position = () => points[index] ?? ORIGIN;
  const [left, bottom, right, top] = viewport.bounds;
  const { grab, follow, nudge } = movable(viewport, position, ([x, y]) =>
    run.useTools(() => points.splice(index, 1, [clamp(x, left, right), clamp(y, bottom, top)])),
  );
  // A window that has narrowed may have left the point outside.
  const [x, y] = viewport.toScreen(position());
  const place = position()
    .map((value) => value.toFixed(placesFor(viewport)))
    .join(", ");
  return html`<button type="button" class="stage-instrument" data-grip="${name}-${index}" aria-roledescription="handle"
    aria-label="${INSTRUMENTS[name].points[index]?.[0]}, at ${place}" aria-description="Arrow keys move it, finely with Shift."
    style=${styleMap({ translate: `${clamp(x, 0, viewport.width)}px ${clamp(y, 0, viewport.height)}px` })}
    @pointerdown=${grab} @pointermove=${follow} @keydown=${nudge}>
    <span class="stage-tag below">(${place})</span>
  </button>`;
}

/** From the first arm to the second, the shorter way round. */
function opening([first = ORIGIN, centre = ORIGIN, second = ORIGIN]: readonly Point[]): number {
  const turn = bearing(centre, second) - bearing(centre, first);
  return turn - TURN * Math.round(turn / TURN);
}

function segment(from: Point, angle: number, length: number): string {
  return `M${from}L${plus(from, polar(length, angle))}`;
}
