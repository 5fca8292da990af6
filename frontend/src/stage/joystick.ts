import { html, type TemplateResult } from "lit";
import type { Point } from "../paint/viewport.ts";
import { keyLabel } from "./key-labels.ts";
import type { Run } from "./run.ts";

/** Steers the player by touch or by mouse. */
export function joystick(run: Run): TemplateResult {
  const lean = (pad: HTMLElement, [x, y]: Point) => {
    pad.style.setProperty("--lean", `${x * 60}% ${-y * 60}%`);
    run.steer([x, y]);
  };
  const follow = (event: PointerEvent) => {
    const pad = event.currentTarget as HTMLElement;
    if (!pad.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = pad.getBoundingClientRect();
    const [x, y] = [event.clientX - left - width / 2, top + width / 2 - event.clientY];
    const full = Math.max(width / 3, Math.hypot(x, y));
    lean(pad, [x / full, y / full]);
  };
  const grab = (event: PointerEvent) => {
    if (run.locked) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    run.playIfAtRest();
    follow(event);
  };
  const centre = (event: PointerEvent) => lean(event.currentTarget as HTMLElement, [0, 0]);
  const letters = ["KeyW", "KeyA", "KeyS", "KeyD"].map((code) => html`<kbd>${keyLabel(code)}</kbd> `);
  return html`<div class="stage-steering">
    <div class="stage-joystick" data-joystick aria-hidden="true"
      @pointerdown=${grab} @pointermove=${follow} @lostpointercapture=${centre}></div>
    <span>Steer with this pad, the arrow keys or ${letters}</span>
  </div>`;
}
