import { html, LitElement, nothing, type PropertyValues, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Point } from "../paint/viewport.ts";
import { clamp } from "../stage/numbers.ts";
import { type Axis, Graph, written } from "./graph.ts";
import { GraphSize } from "./size.ts";

interface Dot {
  readonly attempt: number;
  readonly label: string;
  readonly x: number;
  readonly y: number;
}

/** As ScatterPlot.java describes it. */
interface Data {
  readonly x: Axis;
  readonly y: Axis | null;
  readonly points: readonly Dot[];
  readonly curve: readonly (number | null)[];
  readonly labels: string;
}

/** In ems. */
const RADIUS = 0.46;
/** A click or a touch this many pixels from a point takes it. */
const FINGER = 22;

/** Points on two axes, or stacked on one, and the same figures as a table. If it is `pickable`, a point fires `pick`. */
@customElement("pinion-scatter")
export class Scatter extends LitElement {
  @property({ attribute: false }) json = "";
  @property({ type: Boolean }) pickable = false;
  /** Whether the table is open. */
  @property({ type: Boolean }) tabled = false;
  @state() private data?: Data;
  private readonly size = new GraphSize(this);
  private places: readonly Point[] = [];

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("json")) this.data = this.json ? JSON.parse(this.json) : undefined;
  }

  protected override render() {
    const { data } = this;
    const axes = [data?.y?.heading, data?.x.heading].filter(Boolean).join(" against ");
    const toggle = ({ newState }: ToggleEvent) => {
      this.tabled = newState === "open";
    };
    return html`<div class="graph ${data?.y ? "" : "stacked"}" role="img" aria-label="A plot of ${axes}" @click=${this.pickNearest}>
        <svg>${data && this.size.current ? this.drawing(data, new Graph(this.size.current, data.x, data.y ?? undefined)) : nothing}</svg>
      </div>
      ${data ? beyondNote(data) : nothing}
      <details ?open=${this.tabled} ?hidden=${!data?.points.length} @toggle=${toggle}>
        <summary>As a table</summary>
        ${data && this.tabled ? this.table(data) : nothing}
      </details>`;
  }

  private drawing(data: Data, graph: Graph) {
    const { x, points, curve } = data;
    const radius = RADIUS * graph.em;
    const placed = points.map((dot): Point => {
      const [across, down] = graph.place([dot.x, dot.y]);
      return [clamp(across, graph.left, graph.right), clamp(down, graph.top, graph.bottom)];
    });
    this.places = data.y ? placed : stacked(placed, graph, radius);
    const samples = curve.map(
      (y, index): Point => [x.low + ((x.high - x.low) * index) / (curve.length - 1), y ?? Number.NaN],
    );
    const dots = points.map(
      (dot, index) => svg`<circle class=${isBeyond(dot, data) ? "beyond" : ""} data-attempt=${dot.attempt}
        cx=${this.places[index]?.[0] ?? 0} cy=${this.places[index]?.[1] ?? 0} r=${radius}>
        <title>${dot.label}: ${figures(dot, data).join(", ")}</title></circle>`,
    );
    return svg`${graph.axes()}
      ${curve.length ? graph.clipped(svg`<path class="scatter-curve" d=${graph.line(samples)} />`) : nothing}${dots}`;
  }

  private table(data: Data) {
    const { x, y, points, labels } = data;
    const replay = (dot: Dot) =>
      html`<td><button type="button" aria-label="Replay: ${dot.label}, ${figures(dot, data).join(", ")}" @click=${() => this.pick(dot)}>Replay</button></td>`;
    const row = (dot: Dot) => html`<tr>
      <th scope="row">${dot.label}</th>${figures(dot, data).map((figure) => html`<td>${figure}</td>`)}
      ${this.pickable ? replay(dot) : nothing}
    </tr>`;
    return html`<div class="scatter-table" role="group" aria-label="The points, newest first" tabindex="0"><table>
      <thead><tr><th>${labels}</th><th>${x.heading}</th>${y ? html`<th>${y.heading}</th>` : nothing}</tr></thead>
      <tbody>${points.toReversed().map(row)}</tbody>
    </table></div>`;
  }

  private pickNearest({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    const distances = this.places.map(([x, y]) => Math.hypot(clientX - left - x, clientY - top - y));
    const least = Math.min(...distances);
    const dot = this.data?.points[distances.lastIndexOf(least)];
    if (dot && least < FINGER && detail < 2) this.pick(dot);
  }

  private pick({ attempt }: Dot): void {
    if (this.pickable) this.dispatchEvent(new CustomEvent("pick", { detail: attempt }));
  }
}

/** Dots that would cover each other are piled up, more tightly if there is not the height for that. */
function stacked(places: readonly Point[], { top, bottom }: Graph, radius: number): Point[] {
  const heights = new Map<number, number>();
  const levels = places.map(([x]) => {
    const column = Math.round(x / (2 * radius));
    heights.set(column, (heights.get(column) ?? 0) + 1);
    return heights.get(column) ?? 1;
  });
  const spacing = Math.min(2.2 * radius, (bottom - top) / Math.max(...levels));
  return places.map(([x], index) => [x, bottom - ((levels[index] ?? 1) - 0.5) * spacing]);
}

function figures({ x, y }: Dot, data: Data): string[] {
  return (data.y ? [x, y] : [x]).map((value) => written(value, 4));
}

function isBeyond(dot: Dot, { x, y }: Data): boolean {
  return dot.x !== clamp(dot.x, x.low, x.high) || (y !== null && dot.y !== clamp(dot.y, y.low, y.high));
}

function beyondNote(data: Data) {
  if (!data.points.some((dot) => isBeyond(dot, data))) return nothing;
  return html`<p class="note">A hollow point lies far beyond the edge at which it is drawn.</p>`;
}
