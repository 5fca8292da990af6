import { html, type TemplateResult } from "lit";
import { within } from "../paint/marks.ts";
import type { Grip } from "../paint/painter.ts";
import type { Point, Viewport } from "../paint/viewport.ts";
import { nudged, worldPoint } from "./pointing.ts";
import { clamp, type RunView } from "./view.ts";

/** However small a body is, a touch this many pixels from its centre takes it. */
const FINGER = 22;

interface Hold {
  readonly part: string;
  /** Where the student is pulling. */
  to: Point;
  /** Missing if the keyboard holds it. */
  readonly pointer?: number;
  /** The point to send for that pull, such that the body does not jump as it is taken. */
  aim(to: Point): Point;
}

/** Dragging bodies by pointer or by arrow keys. The server pulls a body's centre, or a gear's mark, to a point. */
export class BodyDrag {
  private held?: Hold;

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
    this.take(grip, at, event.pointerId);
    this.pull(at);
  }

  private hover(event: PointerEvent): void {
    const at = this.pointOf(event);
    if (!at) return;
    if (this.held?.pointer === event.pointerId) this.pull(at);
    this.host.style.cursor = this.held?.pointer !== undefined ? "grabbing" : this.gripAt(at) ? "grab" : "";
  }

  private drop(event: PointerEvent): void {
    if (event.target === this.host && this.held?.pointer === event.pointerId) this.release();
  }

  private nudge(grip: Grip, event: KeyboardEvent): void {
    if (event.key === "Escape") this.release();
    const viewport = this.viewport();
    const from = this.held?.to ?? (this.isGear(grip) ? around(grip.centre(), grip.reach, grip.angle()) : grip.centre());
    const to = viewport && nudged(from, event, viewport);
    if (!to || this.host.run.locked) return;
    if (!this.held) this.take(grip, from);
    this.pull(to);
  }

  private take(grip: Grip, at: Point, pointer?: number): void {
    const centre = grip.centre();
    const bearing = ([x, y]: Point) => Math.atan2(y - centre[1], x - centre[0]);
    const lead = grip.angle() - bearing(at);
    const turn = (to: Point) => around(centre, grip.reach, bearing(to) + lead);
    const carry = ([x, y]: Point): Point => [x + centre[0] - at[0], y + centre[1] - at[1]];
    this.held = { part: grip.id, to: at, pointer, aim: this.isGear(grip) ? turn : carry };
    this.host.run.wake();
  }

  private pull(to: Point): void {
    const { held, host } = this;
    if (!held || !host.run.scene) return;
    const [left, bottom, right, top] = host.run.scene.view;
    const inView = ([x, y]: Point): Point => [clamp(x, left, right), clamp(y, bottom, top)];
    held.to = inView(to);
    host.run.drag(held.part, inView(held.aim(held.to)));
    host.requestUpdate();
  }

  private isGear({ id }: Grip): boolean {
    return this.host.run.figures.some((figure) => figure.id === id && figure.type === "gear");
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
      const inside = within(grip.outline, [dx * cos + dy * sin, dy * cos - dx * sin]);
      return inside || Math.hypot(dx, dy) < FINGER * pixel;
    });
  }
}

function around([x, y]: Point, radius: number, angle: number): Point {
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}
