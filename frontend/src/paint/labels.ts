import type { Label, Renderer } from "./painter.ts";
import { plus, times } from "./vector.ts";
import type { Point, Viewport } from "./viewport.ts";

/** A place for text, in CSS pixels: its centre, and half its width and height. */
interface Box {
  readonly centre: Point;
  readonly half: Point;
}

type Covered = (point: Point) => boolean;

/** Pixels. */
const HALF_LINE = 8;
const GAP = 4;
const MARGIN = 3;

/** Writes a frame's labels in turn, each in the first place about its spot that is on the canvas and still free. */
export class LabelWriter {
  private readonly taken: Box[] = [];

  constructor(private readonly renderer: Renderer) {}

  /** It keeps off the points of the world that are `covered`, if another side of its spot allows. */
  write(label: Label, color: string, covered: Covered = () => false): void {
    const { context, viewport, theme } = this.renderer;
    if (!inView(label, viewport)) return;
    viewport.useScreen(context);
    context.font = `600 ${viewport.width < 480 ? 12 : 13}px ${theme.font}`;
    const text = shortened(label.text, viewport.width - 2 * MARGIN, context);
    const box = this.place(label, [context.measureText(text).width / 2 + 1, HALF_LINE], covered);
    if (label.brief && !this.isFree(box, label)) {
      if (label.text !== label.brief) this.write({ ...label, text: label.brief }, color, covered);
      return;
    }
    this.taken.push(box);
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineWidth = 4;
    context.strokeStyle = theme.surface;
    context.strokeText(text, ...box.centre);
    context.fillStyle = label.color ?? color;
    context.fillText(text, ...box.centre);
  }

  private isFree(box: Box, { avoids }: Label): boolean {
    if (avoids && hidesSomething(box, this.renderer.viewport, avoids)) return false;
    return !this.taken.some((other) => overlap(box, other));
  }

  private place(label: Label, half: Point, covered: Covered): Box {
    const { at, clear = [0, 0], towards = [0, 1], brief } = label;
    const { viewport } = this.renderer;
    const labelAnchor: Box = { centre: viewport.toScreen(at), half: times(clear, viewport.scale) };
    const [x, y] = times(towards, 1 / Math.hypot(...towards));
    const beside = (way: Point): Point => {
      const reach = plus(plus(labelAnchor.half, half), [GAP, GAP]);
      // Far enough along the way for the two boxes to part, on one axis or the other.
      return plus(labelAnchor.centre, times(way, Math.min(reach[0] / Math.abs(way[0]), reach[1] / Math.abs(way[1]))));
    };
    const best = beside([x, -y]);
    const sides = [beside([y, x]), beside([-y, -x])];
    // One of a crowd may lean to either side, but would lose its meaning on the far side of its spot.
    const others = brief ? [beside([x + y, x - y]), beside([x - y, -x - y]), ...sides] : [beside([-x, y]), ...sides];
    const stacked = (brief ? [] : [-1, 1, -2, 2]).map((line) => plus(best, [0, 2 * HALF_LINE * line]));
    const options = [best, ...others, ...stacked].map((centre) => {
      const box = onCanvas({ centre, half }, viewport);
      const crowding = this.taken.reduce((sum, other) => sum + 2 * overlap(box, other), overlap(box, labelAnchor));
      // A label that is lines away from its spot could be taken for another part's, so no body drives it there.
      const hides = stacked.includes(centre) || hidesSomething(box, viewport, covered);
      if (brief && !this.isFree(box, label)) return { box, cost: Number.POSITIVE_INFINITY };
      return { box, cost: crowding + (hides ? half[0] * half[1] : 0) };
    });
    return options.reduce((cheapest, option) => (option.cost < cheapest.cost ? option : cheapest)).box;
  }
}

function hidesSomething({ centre: [x, y], half }: Box, viewport: Viewport, covered: Covered): boolean {
  return [0, -0.8, 0.8, -0.4, 0.4].some((along) => covered(viewport.toWorld([x + along * half[0], y])));
}

function inView({ at: [x, y], clear = [0, 0] }: Label, { bounds, pixel }: Viewport): boolean {
  const [left, bottom, right, top] = bounds;
  const [across, up] = [clear[0] + 20 * pixel, Math.abs(clear[1]) + 20 * pixel];
  return x + across > left && x - across < right && y + up > bottom && y - up < top;
}

function onCanvas({ centre: [x, y], half }: Box, { width, height }: Viewport): Box {
  const within = (value: number, edge: number, size: number) => Math.max(edge, Math.min(size - edge, value));
  return { centre: [within(x, half[0] + MARGIN, width), within(y, half[1] + MARGIN, height)], half };
}

/** In whole square pixels, so that rounding never makes a label hop. */
function overlap(a: Box, b: Box): number {
  const along = (axis: 0 | 1) => {
    const shared = a.half[axis] + b.half[axis] - Math.abs(a.centre[axis] - b.centre[axis]);
    return Math.max(0, Math.min(shared, 2 * a.half[axis], 2 * b.half[axis]));
  };
  return Math.round(along(0) * along(1));
}

function shortened(text: string, width: number, context: CanvasRenderingContext2D): string {
  const share = width / context.measureText(text).width;
  const letters = [...text];
  return share >= 1 ? text : `${letters.slice(0, Math.floor(0.9 * share * letters.length)).join("")}…`;
}
