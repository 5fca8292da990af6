import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { styleMap } from "lit/directives/style-map.js";
import { icon } from "./icons.ts";
import { type Mark, seconds } from "./protocol.ts";
import type { Run } from "./run.ts";
import { toolsButton, toolTray } from "./tools.ts";

const SYMBOLS = { success: "tick", failure: "cross", point: "point", comment: "comment" } as const;

const SLIDE_PIXELS = 8;

/** A finger on the time line that may yet turn out to be scrolling the page, and where it would go to. */
let touch: { readonly x: number; readonly y: number; tick?: number } | undefined;

/** A run's time line, beside the button for the measuring tools. Each mark is on it, and has a button that goes there. */
export function scrubber(run: Run, marks: readonly Mark[]): TemplateResult {
  const { tick, ticks } = run;
  const pin = (mark: Mark) =>
    html`<span class="stage-pin ${mark.kind}" style=${styleMap({ "--at": Math.min(1, mark.tick / (ticks || 1)) })}>${icon(SYMBOLS[mark.kind])}</span>`;
  const moment = (mark: Mark) => html`<li>
    <button type="button" data-mark=${mark.kind} @click=${() => run.seek(mark.tick)}>
      <span class="stage-pin ${mark.kind}">${icon(SYMBOLS[mark.kind])}</span><b>${seconds(mark.tick)}</b><span>${mark.text}</span>
    </button>
  </li>`;
  return html`<div class="stage-scrubber">
    <div class="stage-track"><div aria-hidden="true">${marks.map(pin)}</div>${timeSlider(run, tick, ticks)}</div>
    <span class="stage-time" aria-hidden="true">${seconds(tick)}</span>
    ${toolsButton(run)}${toolTray(run)}
    ${marks.length ? html`<ul aria-label="Moments">${marks.map(moment)}</ul>` : nothing}
  </div>`;
}

function timeSlider(run: Run, tick: number, ticks: number): TemplateResult {
  // Frames may be several ticks apart, and one tick forward would then come back to the same one.
  const stepOn = (event: KeyboardEvent) => {
    if (event.key !== "ArrowRight" && event.key !== "ArrowUp") return;
    event.preventDefault();
    run.seek(run.history.after(run.tick)?.tick ?? 0);
  };
  const press = ({ pointerType, clientX, clientY }: PointerEvent) => {
    touch = pointerType === "touch" ? { x: clientX, y: clientY } : undefined;
    if (!touch && run.speed) run.seek(run.tick);
  };
  const input = ({ target }: Event) => {
    const { valueAsNumber } = target as HTMLInputElement;
    if (!touch) run.seek(valueAsNumber);
    else touch.tick = valueAsNumber;
  };
  const lift = () => {
    if (touch) run.seek(touch.tick ?? run.tick);
    touch = undefined;
  };
  const move = ({ clientX, clientY }: PointerEvent) =>
    touch && Math.abs(clientX - touch.x) > Math.max(SLIDE_PIXELS, Math.abs(clientY - touch.y)) && lift();
  const cancel = ({ target }: Event) => {
    touch = undefined;
    (target as HTMLInputElement).valueAsNumber = run.tick;
  };
  return html`<input type="range" data-action="seek" aria-label="Time in the run" min="0" max=${ticks} ?disabled=${!ticks}
    aria-valuetext="${seconds(tick)} of ${seconds(ticks)}" .value=${live(String(tick))}
    @pointerdown=${press} @pointermove=${move} @pointerup=${lift} @pointercancel=${cancel} @input=${input} @keydown=${stepOn} />`;
}
