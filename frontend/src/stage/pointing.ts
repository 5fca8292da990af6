import type { Point, Viewport } from "../paint/viewport.ts";

import { clamp, tidy } from "./numbers.ts";

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Where within each button the pointer took hold, so that the button does not jump to it. */
const grabs = new WeakMap<Element, Point>();

/** The listeners that let a button on the canvas move a point, by pointer or by arrow keys. */
export function movable(viewport: Viewport, position: () => Point, moveTo: (to: Point) => void, locked = () => false) {
  const pointer = (event: PointerEvent) => {
    const button = event.currentTarget as HTMLElement;
    return { button, at: worldPoint(event, button.parentElement ?? button, viewport) };
  };
  return {
    grab(event: PointerEvent): void {
      if (event.button !== 0 || locked()) return;
      const { button, at } = pointer(event);
      grabs.set(button, [position()[0] - at[0], position()[1] - at[1]]);
      button.setPointerCapture(event.pointerId);
      event.stopPropagation();
    },
    follow(event: PointerEvent): void {
      const { button, at } = pointer(event);
      const offset = grabs.get(button);
      if (!offset || !button.hasPointerCapture(event.pointerId) || locked()) return;
      const round = (value: number) => Number(value.toFixed(placesFor(viewport)));
      moveTo([round(at[0] + offset[0]), round(at[1] + offset[1])]);
    },
    nudge(event: KeyboardEvent): void {
      const to = nudged(position(), event, viewport);
      if (to && !locked()) moveTo(to);
    },
  };
}

/** The decimal places of a metre that tell one pixel from the next. */
export function placesFor({ scale }: Viewport): number {
  return clamp(Math.ceil(Math.log10(scale)), 0, 9);
}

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
