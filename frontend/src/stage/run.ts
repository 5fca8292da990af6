import type { Figure } from "../paint/painter.ts";
import { createPicture, type Picture } from "../paint/picture.ts";
import type { Point } from "../paint/viewport.ts";
import { Connection } from "./connection.ts";
import { glide } from "./glide.ts";
import {
  decodeFrame,
  type Feedback,
  type Frame,
  type Incoming,
  type Outgoing,
  type Scene,
  type Setting,
  type State,
  TICKS_PER_SECOND,
} from "./protocol.ts";
import { Timeline } from "./timeline.ts";

const SLOW_SPEED = 0.25;
/** How much of the past the plots show. */
export const PLOT_SECONDS = 10;

/** The page's side of one run: what the server last said, and the ways to ask it for more. Fires `change` and `frame`. */
export class Run extends EventTarget {
  link: "connecting" | "online" | "offline" | "closed" = "connecting";
  /** Why the server closed the run, or turned down the latest request. */
  refusal = "";
  scene?: Scene;
  state?: State;
  picture?: Picture;
  figures: readonly Figure[] = [];
  timeline = new Timeline();
  history: Frame[] = [];
  readonly settings = new Map<string, Setting>();
  readonly feedback = new Map<string, Feedback>();
  overlays = new Set<string>();

  private values: Float32Array = new Float32Array();
  private solutionWanted = false;
  private detail = false;
  private readonly connection: Connection;

  constructor(lesson: string, step: string, preview: string) {
    super();
    this.connection = new Connection({
      opened: () => this.connection.send({ type: "open", lesson, step, preview, resume: this.scene?.run ?? "" }),
      received: (message) => (message instanceof ArrayBuffer ? this.addFrame(message) : this.receive(message)),
      lost: () => {
        this.link = "offline";
        this.changed();
      },
    });
  }

  get tick(): number {
    return this.timeline.latest?.tick ?? 0;
  }

  get steered(): boolean {
    return this.figures.some(({ type }) => type === "player");
  }

  /** Simulated seconds for each real one, right now. */
  get speed(): number {
    if (this.link !== "online" || this.state?.status !== "playing") return 0;
    return this.state.slow ? SLOW_SPEED : 1;
  }

  /** True while the student's input would have no effect. */
  get locked(): boolean {
    return this.link !== "online" || !this.state || this.state.showing;
  }

  value(channel: number): number {
    return this.values[channel] ?? Number.NaN;
  }

  send(message: Outgoing): void {
    if (this.link !== "closed") this.refusal = "";
    this.connection.send(message);
  }

  set(control: string, value: Setting): void {
    this.send({ type: "set", control, value });
    this.remember(control, value);
  }

  /** Like `set`, for a value that follows the pointer. */
  slide(control: string, value: Setting): void {
    this.connection.stream(`control ${control}`, { type: "set", control, value });
    this.remember(control, value);
  }

  drag(part: string, to: Point): void {
    this.connection.stream(`part ${part}`, { type: "drag", part, to });
  }

  steer(to: Point): void {
    this.connection.stream("player", { type: "move", to });
  }

  /** A push, a drag or a held button means nothing to a world at rest, so it starts the run. */
  wake(): void {
    if (this.state?.status === "ready" || this.state?.status === "paused") this.send({ type: "play" });
  }

  showSolution(): void {
    this.solutionWanted = this.link !== "online";
    this.send({ type: "show" });
  }

  toggleOverlay(name: string): void {
    if (!this.overlays.delete(name)) this.overlays.add(name);
    this.askForDetail();
    this.changed();
  }

  close(): void {
    this.connection.close();
  }

  private remember(control: string, value: Setting): void {
    this.settings.set(control, value);
    this.changed();
  }

  /** Takes a setting from the server. */
  private adopt(id: string, value: Setting): void {
    const control = this.scene?.controls.find((each) => each.id === id);
    let shown = this.settings.get(id);
    if (control?.kind !== "slider" || typeof shown !== "number" || typeof value !== "number" || !this.state?.showing) {
      this.settings.set(id, value);
      return;
    }
    glide(control, shown, value, (between) => {
      const undisturbed = this.settings.get(id) === shown;
      if (undisturbed) this.remember(id, between);
      shown = between;
      return undisturbed;
    });
  }

  private receive(message: Incoming): void {
    switch (message.type) {
      case "scene":
        if (!this.scene) this.overlays = new Set(message.overlays);
        this.scene = message;
        this.link = "online";
        this.detail = false;
        if (document.hidden) this.send({ type: "hidden", on: true });
        if (this.solutionWanted) this.showSolution();
        break;
      case "start":
        this.picture = createPicture(message.figures);
        this.figures = message.figures;
        this.values = new Float32Array(message.channels);
        this.timeline = new Timeline();
        this.history = [];
        this.askForDetail();
        // The old picture stays up until the new one has a frame.
        return;
      case "state":
        this.state = message;
        break;
      case "settings":
        for (const [control, value] of Object.entries(message.values)) this.adopt(control, value);
        break;
      case "feedback":
        this.feedback.set(message.control, message);
        break;
      case "refused":
        this.refusal = message.message;
        break;
      case "closed":
        this.refusal = message.message;
        this.link = "closed";
        this.connection.close();
        break;
      case "pong":
        return;
    }
    this.changed();
  }

  private addFrame(bytes: ArrayBuffer): void {
    const frame = decodeFrame(bytes, this.values);
    const first = !this.timeline.latest;
    this.values = frame.values;
    this.timeline.add(frame);
    const oldest = frame.tick - PLOT_SECONDS * TICKS_PER_SECOND;
    this.history = [...this.history.filter(({ tick }) => tick >= oldest && tick < frame.tick), frame];
    this.dispatchEvent(new Event(first ? "change" : "frame"));
  }

  private askForDetail(): void {
    const on = this.picture?.overlays.some(({ name, detail }) => detail && this.overlays.has(name)) ?? false;
    if (on !== this.detail) this.connection.send({ type: "detail", on });
    this.detail = on;
  }

  private changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}
