import { html, type TemplateResult } from "lit";
import type { DragTarget } from "../paint/painter.ts";
import { within } from "../paint/primitives.ts";
import type { SceneDrawing } from "../paint/scene-drawing.ts";
import type { Point, Viewport } from "../paint/viewport.ts";
import { clamp } from "./numbers.ts";
import { nudged, worldPoint } from "./pointing.ts";
import type { RunView } from "./view.ts";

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
  /** Until a picture has been painted, its bodies all seem to be at the origin. */
  private painted?: SceneDrawing;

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
  target(dragTarget: DragTarget): TemplateResult {
    return html`<button type="button" class="stage-grip" data-body=${dragTarget.id} aria-roledescription="movable body"
      aria-label=${dragTarget.label} aria-description="Arrow keys move it, finely with Shift. Enter lets go."
      @keydown=${(event: KeyboardEvent) => this.nudge(dragTarget, event)}
      @click=${() => this.release()} @blur=${() => this.held?.pointer === undefined && this.release()}>
      <span class="stage-tag below">Arrows move, Enter lets go</span>
    </button>`;
  }

  /** Keeps each body's target on top of it. */
  follow(viewport: Viewport): void {
    this.painted = this.host.run.picture;
    const targets = this.host.querySelectorAll<HTMLElement>(".stage-grip");
    this.host.run.picture?.dragTargets.forEach((dragTarget, index) => {
      const target = targets[index];
      if (!target) return;
      const [x, y] = viewport.toScreen(dragTarget.centre());
      target.style.translate = `${clamp(x, 0, viewport.width)}px ${clamp(y, 0, viewport.height)}px`;
      target.style.setProperty("--size", `${clamp(2 * dragTarget.reach * viewport.scale + 12, 2 * FINGER, 120)}px`);
      target.dataset.at = dragTarget.centre().join(" ");
    });
  }

  /** From the held body to where it is being pulled. */
  tether(): Point[] | undefined {
    const dragTarget = this.host.run.picture?.dragTargets.find(({ id }) => id === this.held?.part);
    return dragTarget && this.held && [dragTarget.centre(), this.held.to];
  }

  private grab(event: PointerEvent): void {
    const at = this.pointOf(event);
    const dragTarget = at && this.gripAt(at);
    if (!dragTarget || event.button !== 0 || this.held?.pointer !== undefined) return;
    this.release();
    this.host.setPointerCapture(event.pointerId);
    this.take(dragTarget, at, event.pointerId);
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

  private nudge(dragTarget: DragTarget, event: KeyboardEvent): void {
    if (event.key === "Escape") this.release();
    const viewport = this.viewport();
    const from =
      this.held?.to ??
      (this.isGear(dragTarget)
        ? around(dragTarget.centre(), dragTarget.reach, dragTarget.angle())
        : dragTarget.centre());
    const to = viewport && nudged(from, event, viewport);
    if (!to || this.host.run.locked || (!this.held && this.painted !== this.host.run.picture)) return;
    if (!this.held) this.take(dragTarget, from);
    this.pull(to);
  }

  private take(dragTarget: DragTarget, at: Point, pointer?: number): void {
    const centre = dragTarget.centre();
    const bearing = ([x, y]: Point) => Math.atan2(y - centre[1], x - centre[0]);
    const lead = dragTarget.angle() - bearing(at);
    const turn = (to: Point) => around(centre, dragTarget.reach, bearing(to) + lead);
    const carry = ([x, y]: Point): Point => [x + centre[0] - at[0], y + centre[1] - at[1]];
    this.held = { part: dragTarget.id, to: at, pointer, aim: this.isGear(dragTarget) ? turn : carry };
    this.host.run.playIfAtRest();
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

  private isGear({ id }: DragTarget): boolean {
    return this.host.run.partDrawings.some((part) => part.id === id && part.type === "gear");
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

  private gripAt([x, y]: Point): DragTarget | undefined {
    const { run } = this.host;
    if (run.locked || run.held || run.lookingBack) return undefined;
    const pixel = this.viewport()?.pixel ?? 0;
    return this.painted?.dragTargets.findLast((dragTarget) => {
      const [dx, dy] = [x - dragTarget.centre()[0], y - dragTarget.centre()[1]];
      const [cos, sin] = [Math.cos(dragTarget.angle()), Math.sin(dragTarget.angle())];
      const inside = within(dragTarget.outline, [dx * cos + dy * sin, dy * cos - dx * sin]);
      return inside || Math.hypot(dx, dy) < FINGER * pixel;
    });
  }
}

function around([x, y]: Point, radius: number, angle: number): Point {
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}
