import { html, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Point, Viewport } from "../paint/viewport.ts";
import { nudged, worldPoint } from "./pointing.ts";
import type { Handle } from "./protocol.ts";
import type { Run } from "./run.ts";
import { clamp } from "./view.ts";

/** Where within each handle the pointer took hold, so that the handle does not jump to it. */
const grabs = new WeakMap<Element, Point>();

/** A point that the student places. It follows the pointer without waiting for the server. */
export function handle(run: Run, { id, label, within }: Handle, viewport: Viewport): TemplateResult {
  const position = () => (run.settings.get(id) ?? [0, 0]) as Point;
  const [left, bottom, right, top] = within;
  const moveTo = ([x, y]: Point) => run.slide(id, [clamp(x, left, right), clamp(y, bottom, top)]);
  const pointer = (event: PointerEvent) => {
    const button = event.currentTarget as HTMLElement;
    return { button, at: worldPoint(event, button.parentElement ?? button, viewport) };
  };
  const grab = (event: PointerEvent) => {
    if (event.button !== 0 || run.locked) return;
    const { button, at } = pointer(event);
    grabs.set(button, [position()[0] - at[0], position()[1] - at[1]]);
    button.setPointerCapture(event.pointerId);
    event.stopPropagation();
  };
  const follow = (event: PointerEvent) => {
    const { button, at } = pointer(event);
    const offset = grabs.get(button);
    if (!offset || !button.hasPointerCapture(event.pointerId) || run.locked) return;
    const round = (value: number) => Number(value.toFixed(clamp(Math.ceil(Math.log10(viewport.scale)), 0, 9)));
    moveTo([round(at[0] + offset[0]), round(at[1] + offset[1])]);
  };
  const nudge = (event: KeyboardEvent) => {
    const to = nudged(position(), event, viewport);
    if (to && !run.locked) moveTo(to);
  };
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
