// What a game finds around it. The worker and a downloaded file both use this, so that code behaves the same in each.

export const WIDTH = 800;
export const HEIGHT = 600;
/** Behind a game that sets no background, since a canvas draws in black at first. */
export const BACKGROUND = "#fff";

export const POINTER_EVENTS = [
  "pointerdown",
  "pointermove",
  "pointerup",
  "pointercancel",
  "mousedown",
  "mousemove",
  "mouseup",
  "click",
] as const;

interface Point {
  readonly x: number;
  readonly y: number;
}

type Canvas = EventTarget & { readonly width: number; readonly height: number; readonly style: { background: string } };
type MatterMouse = { element: EventTarget } & Record<"mousedown" | "mousemove" | "mouseup", EventListener>;

declare const Matter: {
  Render: { create(options: object): { canvas: Canvas; options: { background: string } } };
  Mouse: {
    setElement(mouse: MatterMouse, element: unknown): void;
    _getRelativeMousePosition(event: MouseEvent, element: unknown, pixelRatio: number): Point;
  };
};

/** The canvas is scaled to fit its window, but the code sees one of its own size, with its corner at the origin. */
export function provideGlobals(canvas: Canvas): void {
  Object.assign(globalThis, { canvas, innerWidth: WIDTH, innerHeight: HEIGHT, devicePixelRatio: 1 });
  Object.defineProperties(canvas, {
    clientWidth: { get: () => canvas.width },
    clientHeight: { get: () => canvas.height },
    getBoundingClientRect: { value: () => new DOMRect(0, 0, canvas.width, canvas.height) },
  });
  const { Render, Mouse } = Matter;
  const { create } = Render;
  Render.create = (options) => {
    // Matter's own demos name an element, in which it would make a second canvas.
    const render = create({ canvas, ...options, element: null });
    // Matter waits for its first frame, before which a white canvas would flash.
    if (render.canvas === canvas) canvas.style.background = render.options.background;
    return render;
  };
  Mouse.setElement = (mouse) => {
    mouse.element = canvas;
    canvas.addEventListener("pointerdown", mouse.mousedown);
    canvas.addEventListener("pointermove", mouse.mousemove);
    canvas.addEventListener("pointerup", mouse.mouseup);
    canvas.addEventListener("pointercancel", mouse.mouseup);
  };
  Mouse._getRelativeMousePosition = ({ offsetX, offsetY }, _, ratio) => ({ x: offsetX / ratio, y: offsetY / ratio });
}

/** Where an event is in the box that shows the canvas, from 0 to 1. */
export function fractionOf(box: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = Element.prototype.getBoundingClientRect.call(box);
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

/** Gives an event its place in canvas pixels. A canvas of another shape than its box is centred there. */
export function locate(event: Event, fraction: Point, { width, height }: Pick<Canvas, "width" | "height">): void {
  const scale = Math.max(width / WIDTH, height / HEIGHT);
  const x = { value: (fraction.x - 0.5) * WIDTH * scale + width / 2 };
  const y = { value: (fraction.y - 0.5) * HEIGHT * scale + height / 2 };
  Object.defineProperties(event, { x, offsetX: x, clientX: x, pageX: x, y, offsetY: y, clientY: y, pageY: y });
}
