import { html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Point, Viewport } from "../paint/viewport.ts";
import { clamp } from "./numbers.ts";
import { movable } from "./pointing.ts";
import type { Handle } from "./protocol.ts";
import type { Run } from "./run.ts";

/** A point that the student places. It follows the pointer without waiting for the server. */
export function handle(run: Run, { id, label, within }: Handle, viewport: Viewport): TemplateResult {
  const position = () => (run.settings.get(id) ?? [0, 0]) as Point;
  const [left, bottom, right, top] = within;
  const moveTo = ([x, y]: Point) => run.slide(id, [clamp(x, left, right), clamp(y, bottom, top)]);
  const { grab, follow, nudge } = movable(viewport, position, moveTo, () => run.locked);
  const [x, y] = viewport.toScreen(position());
  const [rangeLeft, rangeTop] = viewport.toScreen([left, top]);
  const range = {
    translate: `${rangeLeft}px ${rangeTop}px`,
    width: `${(right - left) * viewport.scale}px`,
    height: `${(top - bottom) * viewport.scale}px`,
  };
  const place = position()
    .map((value) => Number(value.toFixed(3)))
    .join(", ");
  return html`
    <button type="button" class="stage-handle" data-handle=${id} data-at=${position().join(" ")}
      aria-roledescription="handle" aria-label="${label}, at ${place}"
      aria-description="Arrow keys move it, finely with Shift." aria-disabled=${run.locked}
      style=${styleMap({ translate: `${x}px ${y}px` })}
      @pointerdown=${grab} @pointermove=${follow} @keydown=${nudge}>
      <span class="stage-tag ${y < 44 ? "below" : ""}">${label}<span class="stage-place"> (${place})</span></span>
    </button>
    <div class="stage-range" style=${styleMap(range)}></div>
  `;
}
