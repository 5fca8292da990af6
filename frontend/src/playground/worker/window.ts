import { locate } from "../game/globals.ts";
import type { Input } from "../protocol.ts";

const NO_PAGE = "A playground has no page, only its canvas. Draw on `canvas`, which is there already.";

/** Gives it as much of an element as Matter and small games use. */
export function imitateCanvas(surface: OffscreenCanvas, setBackground: (css: string) => void) {
  const nothing = () => {};
  const attributes = new Map<string, string>();
  const style = new Proxy(
    { background: "" },
    {
      set(values, name, value) {
        if (name === "background" || name === "backgroundColor") setBackground(String(value));
        return Reflect.set(values, name, value);
      },
    },
  );
  return Object.assign(surface, {
    style,
    getAttribute: (name: string) => attributes.get(name) ?? null,
    setAttribute: (name: string, value: unknown) => void attributes.set(name, String(value)),
    focus: nothing,
    setPointerCapture: nothing,
    releasePointerCapture: nothing,
  });
}

/** Gives the worker a window and a document, and returns what delivers their events. */
export function imitateWindow(canvas: OffscreenCanvas): (input: Input) => void {
  const noPage = () => {
    throw new Error(NO_PAGE);
  };
  const document = Object.assign(new EventTarget(), {
    body: Object.assign(new EventTarget(), { style: {}, appendChild: noPage, append: noPage }),
    getElementById: (id: string) => (id === "canvas" ? canvas : noPage()),
    querySelector: (selector: string) => (/^#?canvas$/.test(selector) ? canvas : noPage()),
    createElement: noPage,
  });
  Object.assign(globalThis, { window: globalThis, document });

  return ({ type, fields, at }) => {
    const event = Object.assign(new Event(type, { cancelable: true }), fields);
    if (at) locate(event, at, canvas);
    for (const target of [...(at ? [canvas] : []), document.body, document, globalThis]) {
      target.dispatchEvent(event);
      Reflect.get(target, `on${type}`)?.call(target, event);
    }
  };
}
