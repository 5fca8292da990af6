import { ticks } from "d3-array";
import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Point } from "../paint/viewport.ts";
import type { Size } from "./size.ts";

export interface Axis {
  readonly low: number;
  readonly high: number;
  /** Written along the axis. */
  readonly heading?: string;
  /** Written after each number. */
  readonly unit?: string;
}

/** A digit's width, in ems. */
const DIGIT = 0.62;

/** Two axes in SVG, and the places of values between them. Its text and margins follow the font's size. */
export class Graph {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly em: number;
  private readonly yTicks: number[];

  /** Without `y` there is only a line of numbers. */
  constructor(
    { width, height, em }: Size,
    readonly x: Axis,
    readonly y?: Axis,
  ) {
    this.em = em;
    this.top = 0.7 * em;
    this.bottom = Math.max(this.top + 1, height - (x.heading ? 3.1 : 1.7) * em);
    this.yTicks = y ? ticks(y.low, y.high, Math.max(2, (this.bottom - this.top) / (3 * em))) : [];
    const digits = Math.max(1, ...this.yTicks.map((tick) => written(tick).length));
    this.left = (digits * DIGIT + (y?.heading ? 2.3 : 0.9)) * em;
    this.right = Math.max(this.left + 1, width - 1.3 * em);
  }

  place([x, y]: Point): Point {
    return [
      this.left + share(x, this.x) * (this.right - this.left),
      this.bottom - (this.y ? share(y, this.y) : 0) * (this.bottom - this.top),
    ];
  }

  xAt(pixel: number): number {
    return this.x.low + ((pixel - this.left) / (this.right - this.left)) * (this.x.high - this.x.low);
  }

  axes(): SVGTemplateResult {
    const { left, right, top, bottom, em, x, y } = this;
    const across = this.yTicks.map((tick) => {
      const [, at] = this.place([0, tick]);
      return svg`<path class=${tick ? "graph-grid" : "graph-zero"} d="M${left} ${at}H${right}" />
        <text x=${left - em / 2} y=${at + em / 3} text-anchor="end">${written(tick)}</text>`;
    });
    const upright = ticks(x.low, x.high, Math.max(2, (right - left) / (6 * em))).map((tick) => {
      const [at] = this.place([tick, 0]);
      return svg`<path class=${tick ? "graph-grid" : "graph-zero"} d="M${at} ${top}V${bottom}" />
        <text x=${at} y=${bottom + 1.3 * em} text-anchor="middle">${written(tick)}${x.unit ? ` ${x.unit}` : ""}</text>`;
    });
    return svg`${across}${upright}
      ${heading(x, `translate(${(left + right) / 2} ${bottom + 2.75 * em})`, right - left + 2 * em, em)}
      ${y ? heading(y, `translate(${em} ${(top + bottom + 3 * em) / 2 - em / 2}) rotate(-90)`, bottom + 2 * em, em) : nothing}`;
  }

  /** Whatever lies outside the axes is cut off. */
  clipped(content: unknown): SVGTemplateResult {
    const { left, top } = this;
    const [width, height] = [this.right - left, this.bottom - top];
    return svg`<svg x=${left} y=${top} width=${width} height=${height} viewBox="${left} ${top} ${width} ${height}">${content}</svg>`;
  }

  /** A path's data. It breaks at a point with no value, and where it leaps across the whole graph, as at a pole. */
  line(points: readonly Point[]): string {
    const reach = 100 * (this.bottom - this.top);
    let path = "";
    let last: Point | undefined;
    for (const point of points) {
      const [x, far] = this.place(point);
      const y = Math.max(-reach, Math.min(reach, far));
      if (!Number.isFinite(x + far)) {
        last = undefined;
      } else if (!last || Math.abs(x - last[0]) + Math.abs(y - last[1]) > 0.5) {
        const leaps = last && Math.min(y, last[1]) < this.top && Math.max(y, last[1]) > this.bottom;
        path += `${last && !leaps ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`;
        last = [x, y];
      }
    }
    return path;
  }
}

function share(value: number, { low, high }: Axis): number {
  return (value - low) / (high - low);
}

/** One that is longer than its room is set smaller. */
function heading({ heading }: Axis, transform: string, room: number, em: number): SVGTemplateResult | typeof nothing {
  if (!heading) return nothing;
  const size = Math.min(em, room / (0.54 * heading.length));
  return svg`<text class="graph-heading" transform=${transform} font-size=${size} text-anchor="middle">${heading}</text>`;
}

/** To so many digits, without trailing zeros. */
export function written(value: number, digits = 6): string {
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  return (size >= 1e6 || (size > 0 && size < 1e-4) ? rounded.toExponential() : String(rounded)).replaceAll("-", "−");
}
