import type { Point, Viewport } from "../paint/viewport.ts";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function worldPoint(event: { clientX: number; clientY: number }, canvas: Element, viewport: Viewport): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return viewport.toWorld([event.clientX - left, event.clientY - top]);
}

/** Where an arrow key moves a point: a round step that suits the view, or a tenth of it with Shift. */
export function nudged([x, y]: Point, event: KeyboardEvent, viewport: Viewport): Point | undefined {
  const direction = ARROWS[event.key];
  if (!direction || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  event.preventDefault();
  event.stopPropagation();
  const [left, bottom, right, top] = viewport.view;
  const step = 10 ** Math.round(Math.log10(Math.max(right - left, top - bottom) / 80)) / (event.shiftKey ? 10 : 1);
  return [tidy(x + direction[0] * step), tidy(y + direction[1] * step)];
}

/** Drops the binary dust that sums of decimals gather. */
export function tidy(value: number): number {
  return Number(value.toFixed(10));
}
