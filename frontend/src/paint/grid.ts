import { polyline, stroke } from "./marks.ts";
import type { Brush, Label } from "./painter.ts";

/** Lines closer than this many pixels would read as texture, not as a scale. */
const LEAST_GAP = 36;

export function paintGrid(brush: Brush): void {
  const { context, viewport, theme } = brush;
  const [left, bottom, right, top] = viewport.bounds;
  const gap = spacing(viewport.pixel, Math.min(right - left, top - bottom));
  const lines = new Path2D();
  for (let column = Math.ceil(left / gap); column * gap < right; column++) {
    lines.moveTo(column * gap, bottom);
    lines.lineTo(column * gap, top);
  }
  for (let row = Math.ceil(bottom / gap); row * gap < top; row++) {
    lines.moveTo(left, row * gap);
    lines.lineTo(right, row * gap);
  }
  context.globalAlpha = 0.5;
  stroke(brush, lines, theme.line, 1);
  context.globalAlpha = 1;
}

/** Draws a bar as long as a square of the grid, and returns what to write on it. */
export function paintScale(brush: Brush): Label {
  const { viewport, theme } = brush;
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
  stroke(brush, bar, theme.inkSoft, 1.25);
  return { text: `${gap} m`, at: [x + gap / 2, y] };
}

/** A metre where that suits the view, else the least round length that is wide enough. */
function spacing(pixel: number, shorterSide: number): number {
  const least = Math.max(LEAST_GAP * pixel, Math.min(1, shorterSide / 3));
  const decade = 10 ** Math.floor(Math.log10(least));
  const factor = [1, 2, 5].find((each) => each * decade >= least) ?? 10;
  return Number((factor * decade).toPrecision(1));
}
