import { extent, least } from "d3-array";
import { html, nothing, svg } from "lit";
import { customElement, property } from "lit/decorators.js";
import { type Axis, Graph } from "../graph/graph.ts";
import { GraphSize } from "../graph/size.ts";
import { nthColor } from "../paint/theme.ts";
import type { Point } from "../paint/viewport.ts";
import { clamp } from "./numbers.ts";
import { type Frame, type Readout, TICKS_PER_SECOND } from "./protocol.ts";
import { RunView } from "./view.ts";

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

/**
 * Some readouts over the whole run, against time or against another readout. Its cursor is at the moment that the stage
 * shows, and a click or a drag on the plot moves that.
 */
@customElement("pinion-plot")
export class Plot extends RunView {
  @property({ attribute: false }) lines: readonly Line[] = [];
  /** In place of time. */
  @property({ attribute: false }) against?: Readout;
  /** Whether the axes are named, for a plot that the readouts are no legend of. */
  @property({ type: Boolean }) headed = false;
  private readonly size = new GraphSize(this);
  private graph?: Graph;

  protected override firstUpdated(): void {
    if (this.headed) this.scrollIntoView({ block: "nearest" });
  }

  protected override render() {
    const names = `${this.lines.map(({ label }) => label).join(", ")} against ${this.against?.label ?? "time"}`;
    // A touch that only scrolls the page must not stop the run, so pressing alone does nothing.
    const dragged = (event: PointerEvent) =>
      event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY) && this.seek(event);
    return html`<div class="graph" role="img" aria-label="A plot of ${names}" @click=${this.seek} @pointermove=${dragged}>
      <svg>${this.drawing()}</svg>
    </div>`;
  }

  private drawing() {
    const { run, lines, against, headed } = this;
    if (!this.size.current) return nothing;
    const series = lines.map((line) => run.history.frames.map((frame) => this.pointOf(frame, line)));
    const along = (axis: 0 | 1) => withZero(series.flat().map((point) => point[axis]));
    const time: Axis = { low: 0, high: Math.max(MIN_SECONDS, run.ticks / TICKS_PER_SECOND), unit: "s" };
    const graph = new Graph(this.size.current, against ? { ...along(0), heading: heading(against) } : time, {
      ...along(1),
      heading: headed && lines[0] ? heading(lines[0]) : "",
    });
    this.graph = graph;
    const paths = lines.map(
      (
        line,
        index,
      ) => svg`<path stroke=${nthColor(line.index)} stroke-width="2" stroke-dasharray=${dashesOf(line).join(" ")}
        d=${graph.line(series[index] ?? [])} />`,
    );
    return svg`${graph.axes()}${paths}${this.cursor(graph)}`;
  }

  private cursor(graph: Graph) {
    const frame = this.run.history.at(this.run.tick);
    if (!frame || !this.run.ticks) return nothing;
    const places = this.lines.map((line) => ({ line, at: graph.place(this.pointOf(frame, line)) }));
    const x = places[0]?.at[0];
    return svg`${this.against ? nothing : svg`<path class="plot-cursor" d="M${x} ${graph.top}V${graph.bottom}" />`}
      ${places
        .filter(({ at }) => at.every(Number.isFinite))
        .map(
          ({ line, at }) => svg`<circle class="plot-dot" cx=${at[0]} cy=${at[1]} r="4" fill=${nthColor(line.index)} />`,
        )}`;
  }

  private pointOf({ tick, values }: Frame, { channel }: Readout): Point {
    const x = this.against ? values[this.against.channel] : tick / TICKS_PER_SECOND;
    return [x ?? Number.NaN, values[channel] ?? Number.NaN];
  }

  private seek({ clientX, clientY }: MouseEvent): void {
    const { graph, run } = this;
    const [line] = this.lines;
    if (!graph || !line) return;
    const { left, top } = this.getBoundingClientRect();
    if (!this.against) {
      run.seek(clamp(Math.round(graph.xAt(clientX - left) * TICKS_PER_SECOND), 0, run.ticks));
      return;
    }
    const nearest = least(run.history.frames, (frame) => {
      const [x, y] = graph.place(this.pointOf(frame, line));
      return Math.hypot(clientX - left - x, clientY - top - y);
    });
    if (nearest) run.seek(nearest.tick);
  }
}

function heading({ label, unit }: Readout): string {
  return unit ? `${label} (${unit})` : label;
}

/** An axis through zero keeps rounding noise on a steady value from looking like a change. */
function withZero(values: readonly number[]): Axis {
  const [low = 0, high = 0] = extent([0, ...values.filter(Number.isFinite)]);
  const margin = high - low > 1e-4 ? (high - low) / 10 : 1;
  return { low: low - margin, high: high + margin };
}
