import type { Point } from "../paint/viewport.ts";
import { focusKeeps } from "./focus.ts";
import type { Switch } from "./protocol.ts";
import type { Run } from "./run.ts";

const STEERING: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  KeyA: [-1, 0],
  ArrowRight: [1, 0],
  KeyD: [1, 0],
  ArrowUp: [0, 1],
  KeyW: [0, 1],
  ArrowDown: [0, -1],
  KeyS: [0, -1],
};

/** Gives switches their keys, and steers the player. */
export function listenForKeys(stage: HTMLElement, run: Run, signal: AbortSignal): void {
  const down = new Set<string>();
  const switchesOn = (code: string) =>
    (run.scene?.controls ?? []).filter(
      (control): control is Switch => control.kind === "switch" && control.key === code,
    );
  const steers = (code: string) => run.steered && code in STEERING;
  const steer = () => {
    const sum = (axis: 0 | 1) => Math.sign([...down].reduce((total, code) => total + (STEERING[code]?.[axis] ?? 0), 0));
    const length = Math.hypot(sum(0), sum(1)) || 1;
    run.steer([sum(0) / length, sum(1) / length]);
  };
  /** Control is no shortcut in a scene that plays with it. */
  const isShortcut = ({ altKey, ctrlKey, metaKey }: KeyboardEvent) =>
    altKey || metaKey || (ctrlKey && !switchesOn("ControlLeft").length && !switchesOn("ControlRight").length);
  const playable = () => !run.locked && !run.held && stage.getClientRects().length > 0;
  const press = (event: KeyboardEvent) => {
    const { code } = event;
    if (!(steers(code) || switchesOn(code).length) || !playable() || isShortcut(event) || focusKeeps(event)) return;
    event.preventDefault();
    event.stopPropagation();
    turnTo(stage, event);
    if (down.has(code)) return;
    down.add(code);
    if (steers(code) || switchesOn(code).some(({ hold }) => hold)) run.playIfAtRest();
    if (steers(code)) steer();
    for (const { id, hold } of switchesOn(code)) run.set(id, hold || !run.settings.get(id));
  };
  const lift = (code: string) => {
    if (!down.delete(code)) return false;
    if (steers(code)) steer();
    for (const { id, hold } of switchesOn(code)) if (hold) run.set(id, false);
    return true;
  };
  addEventListener("keydown", press, { signal, capture: true });
  addEventListener("keyup", (event) => lift(event.code) && event.preventDefault(), { signal });
  addEventListener("blur", () => [...down].forEach(lift), { signal });
}

/** Brings the scene into sight, and leaves a field that might still act on the key. */
function turnTo(stage: HTMLElement, { target }: KeyboardEvent): void {
  if (target instanceof Element && target.matches("select, [type=number]")) {
    stage.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
  }
  const { top = 0, bottom = 0 } = stage.querySelector(".stage-scene")?.getBoundingClientRect() ?? {};
  const middle = (top + bottom) / 2;
  if (middle < 0 || middle > innerHeight) stage.scrollIntoView({ block: "nearest" });
}
