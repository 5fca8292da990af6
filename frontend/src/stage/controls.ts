import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import "./formula-field.ts";
import { joystick } from "./joystick.ts";
import { keyLabel } from "./key-labels.ts";
import { clamp, tidy } from "./numbers.ts";
import type { Choice, Control, Slider, Switch } from "./protocol.ts";
import type { Run } from "./run.ts";

/** More options, or longer ones, go in a drop-down list. */
const MAX_SEGMENTS = 4;
const MAX_SEGMENT_CHARACTERS = 36;

/** Every control but the handles, which sit on the canvas, and a kit, which has an editor. */
export function controls(run: Run): TemplateResult | typeof nothing {
  const listed = run.scene?.controls.filter(({ kind }) => kind !== "handle" && kind !== "kit") ?? [];
  if (!listed.length && !run.steered) return nothing;
  return html`<fieldset class="stage-controls" aria-label="Controls" ?disabled=${run.locked}>
    ${listed.map(
      (control) => html`<div class="stage-control" data-control=${control.id} data-kind=${control.kind}>
        ${field(run, control)}
      </div>`,
    )}
    ${run.steered ? joystick(run) : nothing}
  </fieldset>`;
}

function field(run: Run, control: Control): TemplateResult | typeof nothing {
  switch (control.kind) {
    case "slider":
      return slider(run, control);
    case "choice":
      return choice(run, control);
    case "switch":
      return control.hold ? holdButton(run, control) : toggle(run, control);
    case "formula":
      return html`<pinion-formula .run=${run} .control=${control}></pinion-formula>`;
    case "handle":
    case "kit":
      return nothing;
  }
}

function slider(run: Run, { id, label, min, max, step, unit }: Slider): TemplateResult {
  const value = Number(run.settings.get(id) ?? min);
  const type = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const typed = Number.isFinite(input.valueAsNumber) ? input.valueAsNumber : value;
    const snapped = clamp(tidy(min + Math.round((typed - min) / step) * step), min, max);
    input.value = String(snapped);
    run.set(id, snapped);
  };
  return html`
    <span class="stage-label" aria-hidden="true">${label}</span>
    <input type="range" aria-label=${label} aria-valuetext="${value} ${unit}" min=${min} max=${max}
      step=${step} .value=${live(String(value))}
      @input=${({ target }: Event) => run.slide(id, (target as HTMLInputElement).valueAsNumber)} />
    <input type="number" aria-label="${label}, as a number" min=${min} max=${max} step=${step}
      .value=${String(value)} @change=${type} />
    ${unit ? html`<span class="stage-unit">${unit}</span>` : nothing}
  `;
}

function choice(run: Run, { id, label, options }: Choice): TemplateResult {
  const chosen = run.settings.get(id);
  const caption = html`<span class="stage-label" aria-hidden="true">${label}</span>`;
  if (options.length > MAX_SEGMENTS || options.join("").length > MAX_SEGMENT_CHARACTERS) {
    const pick = ({ target }: Event) => run.set(id, options[(target as HTMLSelectElement).selectedIndex] ?? "");
    return html`${caption}<select aria-label=${label} @change=${pick}>
      ${options.map((option) => html`<option .selected=${live(option === chosen)}>${option}</option>`)}
    </select>`;
  }
  return html`${caption}<div class="stage-segments" role="radiogroup" aria-label=${label}>
    ${options.map(
      (option) => html`<label>
        <input type="radio" name="${run.scene?.run} ${id}" value=${option} .checked=${live(option === chosen)}
          @change=${() => run.set(id, option)} />${option}
      </label>`,
    )}
  </div>`;
}

function toggle(run: Run, { id, label, key }: Switch): TemplateResult {
  return html`<label class="stage-switch">
    <input type="checkbox" role="switch" .checked=${live(run.settings.get(id) === true)}
      @change=${({ target }: Event) => run.set(id, (target as HTMLInputElement).checked)} />
    <span class="stage-label">${label}</span>${shortcut(key)}
  </label>`;
}

function holdButton(run: Run, { id, label, key }: Switch): TemplateResult {
  const hold = (down: boolean) => {
    if (run.locked || down === (run.settings.get(id) === true)) return;
    if (down) run.playIfAtRest();
    run.set(id, down);
  };
  const grab = (event: PointerEvent) => {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    hold(true);
  };
  const keyed = (event: KeyboardEvent) => {
    // Space may be another button's own key.
    const taken = run.scene?.controls.some((other) => other.kind === "switch" && other.key === event.code);
    if (!taken && (event.key === " " || event.key === "Enter")) hold(event.type === "keydown");
  };
  // Two thumbs on two buttons move the focus while both are down, so only a key's hold ends with it.
  const blurred = ({ relatedTarget }: FocusEvent) =>
    relatedTarget instanceof Element && relatedTarget.matches(":focus-visible") && hold(false);
  return html`<button type="button" class="stage-hold" aria-pressed=${run.settings.get(id) === true}
    aria-description="Acts while it is held down." @pointerdown=${grab} @lostpointercapture=${() => hold(false)}
    @keydown=${keyed} @keyup=${keyed} @blur=${blurred} @contextmenu=${(event: Event) => event.preventDefault()}>
    ${label}${shortcut(key)}
  </button>`;
}

function shortcut(key: string): TemplateResult | typeof nothing {
  return key ? html`<kbd>${keyLabel(key)}</kbd>` : nothing;
}
