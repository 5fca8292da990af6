// Runs in a downloaded file, between the libraries and the student's code.
import { BACKGROUND, fractionOf, locate, POINTER_EVENTS, provideGlobals } from "./globals.ts";

const canvas = document.getElementById("canvas") as HTMLCanvasElement;
canvas.style.background = BACKGROUND;
provideGlobals(canvas);
for (const type of POINTER_EVENTS) {
  addEventListener(type, (event) => locate(event, fractionOf(canvas, event), canvas), { capture: true });
}
canvas.addEventListener("pointerdown", ({ pointerId }) => canvas.setPointerCapture(pointerId));

const showError = ({ message }: ErrorEvent) =>
  document.body.append(Object.assign(document.createElement("p"), { className: "notice", textContent: message }));
addEventListener("error", showError, { once: true });
