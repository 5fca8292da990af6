import type { Brush } from "./painter.ts";
import type { Point } from "./viewport.ts";

export const TURN = 2 * Math.PI;

export function disc([x, y]: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, TURN);
  return path;
}

export function polyline(points: readonly Point[], closed = false): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  if (closed) path.closePath();
  return path;
}

export function fill({ context }: Brush, path: Path2D, color: string): void {
  context.fillStyle = color;
  context.fill(path, "evenodd");
}

/** The width and the dashes are in CSS pixels, so lines look the same at any zoom. */
export function stroke(brush: Brush, path: Path2D, color: string, width = 1.5, dashes: readonly number[] = []): void {
  const { context, viewport } = brush;
  context.strokeStyle = color;
  context.lineWidth = width * viewport.pixel;
  context.setLineDash(dashes.map((dash) => dash * viewport.pixel));
  context.stroke(path);
}

export function arrow(brush: Brush, [x, y]: Point, [dx, dy]: Point, color: string): void {
  const length = Math.hypot(dx, dy);
  if (!(length > 3 * brush.viewport.pixel)) return;
  const head = Math.min(10 * brush.viewport.pixel, length);
  const at = (along: number, across: number): Point => [
    x + (dx * along - dy * across) / length,
    y + (dy * along + dx * across) / length,
  ];
  stroke(brush, polyline([at(0, 0), at(length - head, 0)]), color, 2);
  fill(brush, polyline([at(length, 0), at(length - head, head * 0.45), at(length - head, -head * 0.45)], true), color);
}

/** Upright text with a halo, centred `rise` pixels above a point and kept within the canvas. */
export function label(brush: Brush, text: string, at: Point, rise = 0, color = brush.theme.ink): void {
  const { context, viewport, theme } = brush;
  const [x, y] = viewport.toScreen(at);
  if (!(x > -20 && x < viewport.width + 20 && y > -20 && y < viewport.height + 20)) return;
  context.save();
  viewport.useScreen(context);
  context.font = `600 13px ${theme.font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const margin = context.measureText(text).width / 2 + 4;
  const left = Math.max(margin, Math.min(viewport.width - margin, x));
  const top = Math.max(10, Math.min(viewport.height - 10, y - rise));
  context.setLineDash([]);
  context.lineWidth = 4;
  context.strokeStyle = theme.surface;
  context.strokeText(text, left, top);
  context.fillStyle = color;
  context.fillText(text, left, top);
  context.restore();
}
