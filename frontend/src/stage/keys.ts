import type { Point } from "../paint/viewport.ts";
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
  /** Keys belong to the page until the student turns to the stage, and always to a field that uses them. */
  const isOurs = ({ target, altKey, ctrlKey, metaKey }: KeyboardEvent) =>
    target instanceof Element &&
    !(altKey || ctrlKey || metaKey || run.locked) &&
    !target.matches("input:not([type=checkbox]), select") &&
    (stage.contains(target) || (target === document.body && run.speed > 0));
  const press = (event: KeyboardEvent) => {
    const { code } = event;
    if (!isOurs(event) || !(steers(code) || switchesOn(code).length)) return;
    event.preventDefault();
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
  addEventListener("keydown", press, { signal });
  addEventListener("keyup", (event) => lift(event.code) && event.preventDefault(), { signal });
  addEventListener("blur", () => [...down].forEach(lift), { signal });
}

const KEY_NAMES: Readonly<Record<string, string>> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

export function keyName(code: string): string {
  return KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace(/(?<=[a-z])(?=[A-Z])/g, " ");
}
