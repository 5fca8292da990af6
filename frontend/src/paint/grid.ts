import type { Label, Renderer } from "./painter.ts";
import { polyline, stroke } from "./primitives.ts";

/** Lines closer than this many pixels would read as texture, not as a scale. */
const MIN_GAP = 36;

/** In whole device pixels: a stroked path that spans the canvas is slow to draw without a graphics card. */
export function paintGrid(renderer: Renderer): void {
  const { context, viewport, theme } = renderer;
  const [left, bottom, right, top] = viewport.bounds;
  const gap = spacing(viewport.pixel, Math.min(right - left, top - bottom));
  const { width, height } = context.canvas;
  const thickness = Math.max(1, Math.round(viewport.density));
  const edge = (metres: number) => Math.round(metres * viewport.scale * viewport.density - thickness / 2);
  context.resetTransform();
  context.fillStyle = theme.line;
  context.globalAlpha = 0.45;
  for (let column = Math.ceil(left / gap); column * gap < right; column++) {
    context.fillRect(edge(column * gap - left), 0, thickness, height);
  }
  for (let row = Math.ceil(bottom / gap); row * gap < top; row++) {
    context.fillRect(0, edge(top - row * gap), width, thickness);
  }
}

/** Draws a bar as long as a square of the grid, and returns what to write on it. */
export function paintScale(renderer: Renderer): Label {
  const { viewport, theme } = renderer;
  const [left, bottom, right, top] = viewport.bounds;
  const gap = spacing(viewport.pixel, Math.min(right - left, top - bottom));
  const [x, y] = viewport.toWorld([12, viewport.height - 10]);
  const serif = 4 * viewport.pixel;
  const bar = polyline([
    [x, y + serif],
    [x, y],
    [x + gap, y],
    [x + gap, y + serif],
  ]);
  stroke(renderer, bar, theme.inkSoft, 1.25);
  return { text: `${gap} m`, at: [x + gap / 2, y] };
}

/** A metre where that suits the view, else the least round length that is wide enough. */
function spacing(pixel: number, shorterSide: number): number {
  const least = Math.max(MIN_GAP * pixel, Math.min(1, shorterSide / 3));
  const decade = 10 ** Math.floor(Math.log10(least));
  const factor = [1, 2, 5].find((each) => each * decade >= least) ?? 10;
  return Number((factor * decade).toPrecision(1));
}
