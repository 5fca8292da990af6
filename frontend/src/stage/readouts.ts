import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { nthColor } from "../paint/theme.ts";
import { dashesOf, type Line } from "./plot.ts";
import "./plot.ts";
import type { Run } from "./run.ts";

/** The numbers, which double as the legend of the plots. Readouts in the same unit share a plot. */
export function readouts(run: Run): TemplateResult | typeof nothing {
  const listed = run.state?.readouts ?? [];
  if (!listed.length) return nothing;
  const lines: Line[] = listed.filter(({ plot }) => plot).map((readout, index) => ({ ...readout, index }));
  const units = [...new Set(lines.map(({ unit }) => unit))];
  return html`<div class="stage-measures" data-plots=${units.length}>
    <dl class="stage-readouts" aria-label="Readouts">
      ${listed.map(({ id, label, unit, channel, best }) => {
        const value = run.value(channel);
        return html`<div data-readout=${id} data-value=${value}>
          <dt>${swatch(lines.find((line) => line.id === id))}${label}</dt>
          <dd>${format(value)} <span class="stage-unit">${unit}</span></dd>
        </div>${best === null ? nothing : bestScore(best, unit)}`;
      })}
    </dl>
    ${units.map((unit) => html`<pinion-plot .run=${run} .lines=${lines.filter((line) => line.unit === unit)}></pinion-plot>`)}
    ${chosenPlot(run, lines)}
  </div>`;
}

/** The one that the student has asked for among the tools. */
function chosenPlot(run: Run, lines: readonly Line[]): TemplateResult | typeof nothing {
  const find = (id: string) => run.state?.readouts.find((readout) => readout.id === id);
  const plotted = find(run.tools.plotted);
  if (!plotted || !run.tools.open) return nothing;
  const line = lines.find(({ id }) => id === plotted.id) ?? { ...plotted, index: 2 * lines.length };
  return html`<pinion-plot headed .run=${run} .lines=${[line]} .against=${find(run.tools.against)}></pinion-plot>`;
}

/** The readouts as a sentence, for a screen reader. */
export function readoutSummary(run: Run): string {
  const listed = run.state?.readouts ?? [];
  return listed.map(({ label, unit, channel }) => `${label}: ${format(run.value(channel))} ${unit}.`).join(" ");
}

function bestScore(best: number, unit: string): TemplateResult {
  return html`<div data-best=${best}>
    <dt>Best</dt>
    <dd>${format(best)} <span class="stage-unit">${unit}</span></dd>
  </div>`;
}

function swatch(line?: Line): TemplateResult | typeof nothing {
  if (!line) return nothing;
  const style = { borderTopColor: nthColor(line.index), borderTopStyle: dashesOf(line).length ? "dashed" : "solid" };
  return html`<span class="stage-swatch" style=${styleMap(style)}></span>`;
}

/** Whole numbers as they are; others to a fixed number of places, so that the digits hold still. */
export function format(value: number): string {
  if (Number.isNaN(value)) return "–";
  const size = Math.abs(value);
  const places = Number.isInteger(value) || size >= 1000 ? 0 : size >= 100 ? 1 : size >= 1 ? 2 : 3;
  const text = size === Number.POSITIVE_INFINITY ? "∞" : size >= 1e7 ? size.toExponential(2) : size.toFixed(places);
  return value < 0 && Number(text) !== 0 ? `−${text}` : text;
}
