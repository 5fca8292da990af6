import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { styleMap } from "lit/directives/style-map.js";
import { icon } from "./icons.ts";
import { type Mark, TICKS_PER_SECOND } from "./protocol.ts";
import type { Replay } from "./replay.ts";

/** A replay's time line. Each moment of success or failure is marked on it, and has a button that goes there. */
export function scrubber(replay: Replay): TemplateResult | typeof nothing {
  const { stored, tick, ticks } = replay;
  if (!stored) return nothing;
  const pin = (mark: Mark) => html`<span class="stage-pin ${tone(mark)}"
    style=${styleMap({ "--at": mark.tick / (ticks || 1) })}>${symbol(mark)}</span>`;
  const moment = (mark: Mark) => html`<li>
    <button type="button" data-mark=${tone(mark)} @click=${() => replay.seek(mark.tick)}>
      <span class="stage-pin ${tone(mark)}">${symbol(mark)}</span><b>${seconds(mark.tick)}</b><span>${mark.text}</span>
    </button>
  </li>`;
  return html`<div class="stage-scrubber">
    <div class="stage-track">
      <div aria-hidden="true">${stored.marks.map(pin)}</div>
      <input type="range" data-action="seek" aria-label="Time in the replay" min="0" max=${ticks}
        aria-valuetext="${seconds(tick)} of ${seconds(ticks)}" .value=${live(String(tick))}
        @input=${({ target }: Event) => replay.seek((target as HTMLInputElement).valueAsNumber)}
        @keydown=${(event: KeyboardEvent) => stepOn(event, replay)} />
    </div>
    ${stored.marks.length ? html`<ul aria-label="Moments">${stored.marks.map(moment)}</ul>` : nothing}
  </div>`;
}

/** A long replay skips ticks, and one tick forward would then come back to the same frame. */
function stepOn(event: KeyboardEvent, replay: Replay): void {
  if (event.key !== "ArrowRight" && event.key !== "ArrowUp") return;
  event.preventDefault();
  replay.send({ type: "step" });
}

function tone({ success }: Mark): string {
  return success ? "success" : "failure";
}

function symbol({ success }: Mark): TemplateResult {
  return icon(success ? "tick" : "cross");
}

function seconds(tick: number): string {
  return `${(tick / TICKS_PER_SECOND).toFixed(2)} s`;
}
