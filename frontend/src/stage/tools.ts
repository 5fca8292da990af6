import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "./icons.ts";
import { startingPoints } from "./instruments.ts";
import type { Run } from "./run.ts";

export function toolsButton(run: Run): TemplateResult {
  const toggle = () =>
    run.useTools((tools) => {
      tools.open = !tools.open;
    });
  return html`<button type="button" class="stage-tools-button" data-action="measure" aria-label="Measure" aria-expanded=${run.tools.open} @click=${toggle}>
    ${icon("ruler")}<span>Measure</span>
  </button>`;
}

/** The choice of measuring tools, which stays out of sight until it is asked for. */
export function toolTray(run: Run): TemplateResult | typeof nothing {
  const { scene, tools } = run;
  if (!tools.open || !scene) return nothing;
  const instrument = (name: "ruler" | "protractor", label: string) =>
    tickBox(name, label, tools.instruments.has(name), () =>
      run.useTools(
        ({ instruments }) => instruments.delete(name) || instruments.set(name, startingPoints(name, scene.view)),
      ),
    );
  const toggleGhost = () =>
    run.useTools(() => {
      tools.ghost = !tools.ghost;
    });
  return html`<div class="stage-tools" role="group" aria-label="Measuring tools">
    ${instrument("ruler", "Ruler")}${instrument("protractor", "Protractor")}
    ${!run.watched && run.picture?.trails(run.overlays).length ? tickBox("ghost", "Last run’s trail", tools.ghost, toggleGhost) : nothing}
    ${run.state?.readouts.length ? plotChoice(run) : nothing}
  </div>`;
}

function tickBox(name: string, label: string, on: boolean, toggle: () => void): TemplateResult {
  return html`<label><input type="checkbox" data-tool=${name} .checked=${live(on)} @change=${toggle} />${label}</label>`;
}

function plotChoice(run: Run): TemplateResult {
  const choice = (key: "plotted" | "against", label: string, none: string) => {
    const choose = ({ target }: Event) =>
      run.useTools((tools) => {
        tools[key] = (target as HTMLSelectElement).value;
      });
    const options = [{ id: "", label: none }, ...(run.state?.readouts ?? [])].map(
      (each) => html`<option value=${each.id} .selected=${live(each.id === run.tools[key])}>${each.label}</option>`,
    );
    return html`<label>${label}<select data-tool=${key} @change=${choose}>${options}</select></label>`;
  };
  return html`${choice("plotted", "Plot", "Choose…")}${run.tools.plotted ? choice("against", "against", "Time") : nothing}`;
}
