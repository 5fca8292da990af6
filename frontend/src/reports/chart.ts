import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type UPlot from "uplot";
import { mix } from "../paint/color.ts";
import { readTheme, type Theme } from "../paint/theme.ts";
import { onRestyle } from "../stage/view.ts";

interface Data {
  readonly title: string;
  readonly shape: "LINE" | "BARS";
  /** For each point, a short name for the axis. */
  readonly ticks: readonly string[];
  /** For each point, its name in full. */
  readonly moments: readonly string[];
  readonly series: readonly { readonly label: string; readonly values: number[] }[];
}

/** Both axes count whole things, so neither may have a tick between two of them. */
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);

/** One or two series against time. The pointer reads off a point, and the same figures open as a table. */
@customElement("pinion-chart")
export class Chart extends LitElement {
  @property({ attribute: false }) json = "";
  @state() private pointed?: number;
  @state() private tabled = false;
  private data?: Data;
  private plot?: UPlot;
  private attachment?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.attachment = new AbortController();
    const resized = new ResizeObserver(() => this.plot?.setSize(this.size()));
    resized.observe(this);
    onRestyle(() => this.draw(), this.attachment.signal);
    this.attachment.signal.addEventListener("abort", () => resized.disconnect());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.attachment?.abort();
    this.plot?.destroy();
    this.plot = undefined;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("json")) this.data = this.json ? JSON.parse(this.json) : undefined;
  }

  protected override render(): unknown {
    const { data, pointed } = this;
    if (!data) return nothing;
    const keys = data.series.map(
      ({ label }, index) => html`<span class="chart-key" data-series=${index}>${label}</span>`,
    );
    const reading =
      pointed === undefined
        ? nothing
        : `${data.moments[pointed]}: ${data.series.map(({ values }) => values[pointed]).join(" and ")}`;
    return html`<div class="chart-head"><h3>${data.title}</h3>${keys.length > 1 ? keys : nothing}</div>
      <div class="chart-plot" role="img" aria-label="A chart: ${data.title}"></div>
      <details @toggle=${this.toggle}>
        <summary>As a table</summary>
        ${this.tabled ? table(data) : nothing}
      </details>
      <p class="chart-reading">${reading}</p>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has("json")) void this.draw();
  }

  private size(): { width: number; height: number } {
    return { width: this.clientWidth, height: this.querySelector(".chart-plot")?.clientHeight ?? 0 };
  }

  private toggle({ newState }: ToggleEvent): void {
    this.tabled = newState === "open";
  }

  private async draw(): Promise<void> {
    const { default: Plot } = await import("uplot");
    const { data } = this;
    const host = this.querySelector<HTMLElement>(".chart-plot");
    if (!data || !host || !this.isConnected) return;
    const theme = readTheme(this);
    const bars = data.shape === "BARS" ? Plot.paths.bars?.({ size: [0.7, 40] }) : undefined;
    const point = ({ cursor }: UPlot) => {
      this.pointed = cursor.idx ?? undefined;
    };
    this.plot?.destroy();
    this.plot = new Plot(
      { ...options(data, theme, bars), ...this.size(), hooks: { setCursor: [point] } },
      [data.ticks.map((_, index) => index), ...data.series.map(({ values }) => values)],
      host,
    );
  }
}

function options(data: Data, theme: Theme, bars?: UPlot.Series.PathBuilder): Omit<UPlot.Options, "width" | "height"> {
  const axis = {
    stroke: theme.inkSoft,
    font: `11px ${theme.font}`,
    ticks: { show: false },
    gap: 6,
    incrs: WHOLE_STEPS,
  };
  const line = (index: number): UPlot.Series =>
    index === 0
      ? { stroke: theme.accent, width: 2, fill: mix(theme.accent, 0.12, "transparent") }
      : { stroke: theme.warn, width: 2, dash: [6 * devicePixelRatio, 4 * devicePixelRatio] };
  return {
    padding: [10, 16, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: [-0.5, data.ticks.length - 0.5] },
      y: { range: (_, __, high) => [0, Math.max(2, high * 1.1)] },
    },
    axes: [
      { ...axis, size: 26, space: 64, grid: { show: false }, values: (_, points) => tickNames(data, points) },
      { ...axis, size: 44, space: 24, grid: { stroke: theme.line, width: 1 } },
    ],
    series: [
      {},
      ...data.series.map((_, index) =>
        bars
          ? { fill: theme.good, width: 0, paths: bars, points: { show: false } }
          : { ...line(index), points: { show: data.ticks.length === 1 } },
      ),
    ],
  };
}

/** Several points may fall in one minute, which is then named once. */
function tickNames({ ticks }: Data, points: number[]): string[] {
  return points.map((point) => ticks[point] ?? "").map((name, index, all) => (name === all[index - 1] ? "" : name));
}

function table({ title, moments, series }: Data): unknown {
  const rows = moments.map(
    (moment, point) =>
      html`<tr><th scope="row">${moment}</th>${series.map(({ values }) => html`<td>${values[point]}</td>`)}</tr>`,
  );
  return html`<div class="dash-table" role="group" aria-label=${title} tabindex="0"><table>
    <thead><tr><th>When</th>${series.map(({ label }) => html`<th>${label}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}
