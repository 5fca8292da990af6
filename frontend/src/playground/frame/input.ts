import { fractionOf, POINTER_EVENTS } from "../game/globals.ts";
import type { Input } from "../protocol.ts";

const MODIFIERS = ["shiftKey", "ctrlKey", "altKey", "metaKey"];
const KEY_FIELDS = ["code", "key", "keyCode", "repeat", ...MODIFIERS];
const POINTER_FIELDS = ["pointerId", "pointerType", "isPrimary", "button", "buttons", ...MODIFIERS];

/** Hands the game its keys and pointers. A worker cannot cancel an event in time, so that is done here. */
export function forwardInput(
  canvas: HTMLCanvasElement,
  send: (input: Input) => void,
  rerun: () => void,
  signal: AbortSignal,
): void {
  const held = new Map<string, Input["fields"]>();
  const key = (event: KeyboardEvent) => {
    const shortcut = event.ctrlKey || event.metaKey;
    if (shortcut && event.key === "Enter") {
      if (event.type === "keydown" && !event.repeat) rerun();
      return;
    }
    // Tab still leaves, and the browser keeps its shortcuts.
    if (!shortcut && !event.altKey && !/^(Tab|F\d+)$/.test(event.key)) event.preventDefault();
    const fields = pick(event, KEY_FIELDS);
    if (event.type === "keydown") held.set(event.code, fields);
    else held.delete(event.code);
    send({ type: event.type, fields });
  };
  const letGo = () => {
    for (const fields of held.values()) send({ type: "keyup", fields: { ...fields, repeat: false } });
    held.clear();
  };
  addEventListener("keydown", key, { signal });
  addEventListener("keyup", key, { signal });
  addEventListener("blur", letGo, { signal });

  const point = (event: MouseEvent) =>
    send({ type: event.type, fields: pick(event, POINTER_FIELDS), at: fractionOf(canvas, event) });
  for (const type of POINTER_EVENTS) canvas.addEventListener(type, point, { signal });
  canvas.addEventListener("pointerdown", ({ pointerId }) => canvas.setPointerCapture(pointerId), { signal });
}

function pick(event: Event, names: readonly string[]): Input["fields"] {
  return Object.fromEntries(names.map((name) => [name, Reflect.get(event, name)]));
}
