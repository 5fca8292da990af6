import type { Renderer } from "./painter.ts";
import { plus, polar, TURN } from "./vector.ts";
import type { Point } from "./viewport.ts";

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

/** Many small discs as one path, which is far quicker to draw than each alone. */
export function discs(centres: readonly Point[], radius: number): Path2D {
  const path = new Path2D();
  for (const [x, y] of centres) {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, TURN);
  }
  return path;
}

export function lines(strokes: readonly (readonly Point[])[], closed = false): Path2D {
  const path = new Path2D();
  for (const points of strokes) path.addPath(polyline(points, closed));
  return path;
}

/** A V that opens away from the direction `angle`. */
export function chevron(at: Point, angle: number, size: number): Path2D {
  const tip = plus(at, polar(size / 2, angle));
  return polyline([plus(tip, polar(1.4 * size, angle + 2.3)), tip, plus(tip, polar(1.4 * size, angle - 2.3))]);
}

const hitTester = document.createElement("canvas").getContext("2d");

export function within(path: Path2D, point: Point): boolean {
  return hitTester?.isPointInPath(path, ...point) ?? false;
}

export function fill({ context }: Renderer, path: Path2D, color: string | CanvasGradient): void {
  context.fillStyle = color;
  context.fill(path);
}

/** Small rings with a radius in CSS pixels, which show on any background. */
export function rings(renderer: Renderer, centres: readonly Point[], radius: number, color: string): void {
  const path = discs(centres, radius * renderer.viewport.pixel);
  fill(renderer, path, renderer.theme.surface);
  stroke(renderer, path, color, 1.75);
}

/** The width and the dashes are in CSS pixels, so lines look the same at any zoom. */
export function stroke(
  renderer: Renderer,
  path: Path2D,
  color: string,
  width = 1.5,
  dashes: readonly number[] = [],
): void {
  const { context, viewport } = renderer;
  context.strokeStyle = color;
  context.lineWidth = width * viewport.pixel;
  context.setLineDash(dashes.map((dash) => dash * viewport.pixel));
  context.stroke(path);
}

export function arrow(renderer: Renderer, [x, y]: Point, [dx, dy]: Point, color: string, width = 2): void {
  const length = Math.hypot(dx, dy);
  if (!(length > 3 * renderer.viewport.pixel)) return;
  const head = Math.min((3 + 3.5 * width) * renderer.viewport.pixel, length);
  const at = (along: number, across: number): Point => [
    x + (dx * along - dy * across) / length,
    y + (dy * along + dx * across) / length,
  ];
  stroke(renderer, polyline([at(0, 0), at(length - head, 0)]), color, width);
  fill(
    renderer,
    polyline([at(length, 0), at(length - head, head * 0.45), at(length - head, -head * 0.45)], true),
    color,
  );
}

/** Moves the context's origin and axes to those of a part. */
export function transformTo({ context }: Renderer, at: Point, angle: number): void {
  context.translate(...at);
  context.rotate(angle);
}

/** Whatever `draw` does to the context is undone afterwards. */
export function withSavedContext(renderer: Renderer, draw: (renderer: Renderer) => void): void {
  renderer.context.save();
  draw(renderer);
  renderer.context.restore();
}
