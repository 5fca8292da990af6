import { customElement, property } from "lit/decorators.js";
import type Chart from "uplot";
import { nthColor, readTheme } from "../paint/theme.ts";
import { type Readout, TICKS_PER_SECOND } from "./protocol.ts";
import { PLOT_SECONDS } from "./run.ts";
import { onRestyle, RunView } from "./view.ts";

/** Most runs are over in a few seconds, so the time axis starts this short and grows. */
const MIN_SECONDS = 4;

export interface Line extends Readout {
  /** Its place among all the plotted readouts, which picks its colour. */
  readonly index: number;
}

/** Every other line is dashed, so that neither colour blindness nor an overlap hides one. */
export function dashesOf({ index }: Line): number[] {
  return index % 2 ? [6, 4] : [];
}

/** Some readouts against time. The charting library loads only when a step has a plot. */
@customElement("pinion-plot")
export class Plot extends RunView {
  @property({ attribute: false }) lines: readonly Line[] = [];
  private chart?: Chart;
  private drawn = "";

  override connectedCallback(): void {
    super.connectedCallback();
    const resized = new ResizeObserver(() => this.chart?.setSize(this.size()));
    resized.observe(this);
    onRestyle(() => {
      this.drawn = "";
      this.requestUpdate();
    }, this.signal);
    this.signal.addEventListener("abort", () => {
      resized.disconnect();
      this.chart?.destroy();
      this.chart = undefined;
    });
  }

  protected override async updated(): Promise<void> {
    const { default: Chart } = await import("uplot");
    if (!this.isConnected) return;
    const labels = this.lines.map(({ label }) => label).join(", ");
    if (!this.chart || labels !== this.drawn) {
      this.chart?.destroy();
      this.chart = new Chart(this.options(), undefined, this);
      this.drawn = labels;
      this.role = "img";
      this.ariaLabel = `A plot of ${labels} against time`;
    }
    const { history } = this.run;
    const finite = (value?: number) => (Number.isFinite(value) ? value : null);
    this.chart.setData([
      history.map(({ tick }) => tick / TICKS_PER_SECOND),
      ...this.lines.map(({ channel }) => history.map(({ values }) => finite(values[channel]))),
    ]);
  }

  private size(): { width: number; height: number } {
    return { width: this.clientWidth, height: this.clientHeight };
  }

  private options(): Chart.Options {
    const theme = readTheme(this);
    const axis = { stroke: theme.inkSoft, font: `11px ${theme.font}`, ticks: { show: false }, gap: 4 };
    const grid = { stroke: theme.line, width: 1 };
    const window = (): Chart.Range.MinMax => {
      const end = Math.max(MIN_SECONDS, this.run.tick / TICKS_PER_SECOND);
      return [Math.max(0, end - PLOT_SECONDS), end];
    };
    return {
      ...this.size(),
      padding: [8, 14, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false, range: window }, y: { range: (_, low, high) => withZero(low, high) } },
      axes: [
        { ...axis, size: 20, grid: { show: false }, values: (_, seconds) => seconds.map((second) => `${second} s`) },
        { ...axis, size: 42, space: 22, grid },
      ],
      series: [
        {},
        ...this.lines.map((line) => ({
          stroke: nthColor(line.index),
          dash: dashesOf(line).map((dash) => dash * devicePixelRatio),
          width: 2,
          points: { show: false },
        })),
      ],
    };
  }
}

/** An axis through zero keeps rounding noise on a steady value from looking like a change. */
function withZero(low: number | null, high: number | null): Chart.Range.MinMax {
  const [bottom, top] = [Math.min(0, low ?? 0), Math.max(0, high ?? 0)];
  const margin = top - bottom > 1e-4 ? (top - bottom) / 10 : 1;
  return [bottom - margin, top + margin];
}
