import { html, type TemplateResult } from "lit";
import type { Grip } from "../paint/painter.ts";
import type { Point, Viewport } from "../paint/viewport.ts";
import { nudged, worldPoint } from "./pointing.ts";
import { clamp, type RunView } from "./view.ts";

/** However small a body is, a touch this many pixels from its centre takes it. */
const FINGER = 22;

/** Dragging bodies by pointer or by arrow keys. The server pulls the body after the point that it is sent. */
export class BodyDrag {
  private held?: { part: string; to: Point; pointer?: number };
  private readonly hitTester = document.createElement("canvas").getContext("2d");

  constructor(
    private readonly host: RunView,
    private readonly viewport: () => Viewport | undefined,
  ) {}

  listen(signal: AbortSignal): void {
    const { host } = this;
    host.addEventListener("pointerdown", (event) => this.grab(event), { signal });
    host.addEventListener("pointermove", (event) => this.hover(event), { signal });
    host.addEventListener("lostpointercapture", (event) => this.drop(event), { signal });
    // Only a touch that begins on a body is kept from scrolling the page.
    const claim = (event: TouchEvent) => this.held?.pointer !== undefined && event.cancelable && event.preventDefault();
    host.addEventListener("touchstart", claim, { signal, passive: false });
  }

  /** What the keyboard and a screen reader find in the body's place. */
  target(grip: Grip): TemplateResult {
    return html`<button type="button" class="stage-grip" data-body=${grip.id} aria-roledescription="movable body"
      aria-label=${grip.label} aria-description="Arrow keys move it, finely with Shift. Enter lets go."
      @keydown=${(event: KeyboardEvent) => this.nudge(grip, event)}
      @click=${() => this.release()} @blur=${() => this.held?.pointer === undefined && this.release()}>
      <span class="stage-tag below">Arrows move, Enter lets go</span>
    </button>`;
  }

  /** Keeps each body's target on top of it. */
  follow(viewport: Viewport): void {
    const targets = this.host.querySelectorAll<HTMLElement>(".stage-grip");
    this.host.run.picture?.grips.forEach((grip, index) => {
      const target = targets[index];
      if (!target) return;
      const [x, y] = viewport.toScreen(grip.centre());
      target.style.translate = `${clamp(x, 0, viewport.width)}px ${clamp(y, 0, viewport.height)}px`;
      target.style.setProperty("--size", `${clamp(2 * grip.reach * viewport.scale + 12, 2 * FINGER, 120)}px`);
      target.dataset.at = grip.centre().join(" ");
    });
  }

  /** From the held body to where it is being pulled. */
  tether(): Point[] | undefined {
    const grip = this.host.run.picture?.grips.find(({ id }) => id === this.held?.part);
    return grip && this.held && [grip.centre(), this.held.to];
  }

  private grab(event: PointerEvent): void {
    const at = this.pointOf(event);
    const grip = at && this.gripAt(at);
    if (!grip || event.button !== 0 || this.held?.pointer !== undefined) return;
    this.release();
    this.host.setPointerCapture(event.pointerId);
    this.pull(grip.id, at, event.pointerId);
  }

  private hover(event: PointerEvent): void {
    const at = this.pointOf(event);
    if (!at) return;
    if (this.held?.pointer === event.pointerId) this.pull(this.held.part, at, event.pointerId);
    this.host.style.cursor = this.held?.pointer !== undefined ? "grabbing" : this.gripAt(at) ? "grab" : "";
  }

  private drop(event: PointerEvent): void {
    if (event.target === this.host && this.held?.pointer === event.pointerId) this.release();
  }

  private nudge(grip: Grip, event: KeyboardEvent): void {
    if (event.key === "Escape") this.release();
    const viewport = this.viewport();
    const to = viewport && nudged(this.held?.to ?? grip.centre(), event, viewport);
    if (!to || this.host.run.locked) return;
    if (!this.held) this.pull(grip.id, grip.centre());
    this.pull(grip.id, to);
  }

  private pull(part: string, [x, y]: Point, pointer?: number): void {
    const { run } = this.host;
    if (!run.scene) return;
    const [left, bottom, right, top] = run.scene.view;
    const to: Point = [clamp(x, left, right), clamp(y, bottom, top)];
    if (this.held) {
      run.drag(part, to);
    } else {
      // The first point says where the body is held, so no later one may replace it.
      run.wake();
      run.send({ type: "drag", part, to });
    }
    this.held = { part, to, pointer };
    this.host.requestUpdate();
  }

  private release(): void {
    if (!this.held) return;
    this.host.run.send({ type: "release", part: this.held.part });
    this.held = undefined;
    this.host.style.cursor = "";
    this.host.requestUpdate();
  }

  private pointOf(event: PointerEvent): Point | undefined {
    const viewport = this.viewport();
    return viewport && worldPoint(event, this.host, viewport);
  }

  private gripAt([x, y]: Point): Grip | undefined {
    const { run } = this.host;
    if (run.locked || run.state?.status === "held") return undefined;
    const pixel = this.viewport()?.pixel ?? 0;
    return run.picture?.grips.findLast((grip) => {
      const [dx, dy] = [x - grip.centre()[0], y - grip.centre()[1]];
      const [cos, sin] = [Math.cos(grip.angle()), Math.sin(grip.angle())];
      const inside = this.hitTester?.isPointInPath(grip.outline, dx * cos + dy * sin, dy * cos - dx * sin);
      return inside || Math.hypot(dx, dy) < FINGER * pixel;
    });
  }
}
