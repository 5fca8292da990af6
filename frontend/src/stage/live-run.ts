import { Connection } from "./connection.ts";
import { FrameQueue } from "./frame-queue.ts";
import { glide } from "./glide.ts";
import {
  decodeFrames,
  decodeSeries,
  type Frame,
  type Incoming,
  type Outgoing,
  requestsTaken,
  type Setting,
  type Start,
} from "./protocol.ts";
import { Run } from "./run.ts";

/** Whoever sends one of these acts on the run as it is now, and so is shown that. */
const ACTS: readonly Outgoing["type"][] = ["play", "step", "reset", "show", "set", "move", "drag"];
/** A shorter run, as between two moves of a slider that starts it again, leaves the ghost as it is. */
const MIN_GHOST_TICKS = 30;
/** Frames are never further apart than this unless some were lost. */
const MAX_TICKS_APART = 8;

/** The page's side of a run that the server is stepping: what it last said, and the ways to ask it for more. */
export class LiveRun extends Run {
  private solutionWanted = false;
  private detail = false;
  private attempt = "";
  /** The channels as the last frame left them, whichever frame is shown. */
  private received: Float32Array = new Float32Array();
  private readonly queue = new FrameQueue();
  private releasing = 0;
  /** True from when the student scrubs back until they act again. Scrubbing only shows old frames. */
  private scrubbed = false;
  private firstFrameOfSocket = false;
  private connection: Connection<Incoming>;

  constructor(
    private readonly lesson: string,
    private readonly step: string,
    preview: string,
  ) {
    super();
    this.connection = this.connect(preview);
  }

  /** Goes over to a later preview of the step. The picture stays up meanwhile, and so does a drag in the editor. */
  switchTo(preview: string): void {
    this.close();
    this.link = "connecting";
    this.refusal = "";
    this.connection = this.connect(preview);
  }

  override get speed(): number {
    return this.scrubbed ? 0 : super.speed;
  }

  seek(tick: number): void {
    const frame = this.history.at(tick);
    if (!frame) return;
    if (this.speed || this.state?.status === "waiting") this.send({ type: "pause" });
    this.scrubbed = frame !== this.history.last;
    this.jumpTo(frame);
    this.changed();
  }

  send(message: Outgoing): void {
    this.returnToPresentFor(message);
    if (message.type === "play" || message.type === "step") this.dispatchEvent(new Event("starting"));
    if (this.link !== "closed" && message.type !== "preview") this.refusal = "";
    this.buildOnItsWay ||= message.type === "set" && Object.hasOwn(Object(message.value), "parts");
    // The server will say where the run has stopped. Playing on meanwhile would show what then never happens.
    if (message.type === "pause" || message.type === "step") clearTimeout(this.releasing);
    this.connection.send(message);
  }

  showSolution(): void {
    this.solutionWanted = this.link !== "online";
    this.send({ type: "show" });
  }

  override toggleOverlay(name: string): void {
    super.toggleOverlay(name);
    this.askForDetail();
  }

  close(): void {
    this.queue.clear();
    this.connection.close();
  }

  protected override stream(subject: string, message: Outgoing): void {
    this.returnToPresentFor(message);
    this.connection.stream(subject, message);
  }

  private connect(preview: string): Connection<Incoming> {
    const { lesson, step } = this;
    const earlier = this.scene;
    const resume = () => (this.scene !== earlier && this.scene?.run) || "";
    return new Connection<Incoming>("live", {
      opened: () => this.connection.send({ type: "open", lesson, step, preview, resume: resume() }),
      received: (message) => (message instanceof ArrayBuffer ? this.receiveFrames(message) : this.receive(message)),
      lost: () => {
        this.link = "offline";
        this.queue.clear();
        this.changed();
      },
    });
  }

  private returnToPresentFor({ type }: Outgoing): void {
    if (this.scrubbed && ACTS.includes(type)) this.seek(this.ticks);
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
        this.firstFrameOfSocket = true;
        // A pause that was asked for while offline never arrived.
        if (this.scrubbed) this.send({ type: "pause" });
        if (document.hidden) this.send({ type: "hidden", on: true });
        if (this.solutionWanted) this.showSolution();
        break;
      case "start":
        this.startSeries(message);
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
      case "past-frames":
        if (message.attempt !== this.attempt) return;
        this.history.fill(decodeSeries(message.frames, this.received.length));
        this.picture = this.drawingUpTo(this.tick);
        break;
      case "saved-build":
        this.savedBuild = message;
        break;
      case "as-solution":
        this.dispatchEvent(new CustomEvent("as-solution", { detail: message }));
        return;
      case "refused":
        this.refusal = message.message;
        break;
      case "closed":
        this.refusal = message.message;
        this.link = "closed";
        this.close();
        break;
      case "pong":
        return;
    }
    this.changed();
  }

  /** A page that comes back to its attempt keeps what it has of it. */
  private startSeries(start: Start): void {
    this.received = new Float32Array(start.channels);
    this.queue.clear();
    if (start.attempt === this.attempt) return;
    if (this.ticks >= MIN_GHOST_TICKS || (this.ticks && this.state?.status === "ended"))
      this.ghost = this.drawingUpTo(this.ticks);
    this.attempt = start.attempt;
    this.scrubbed = false;
    this.begin(start);
  }

  private receiveFrames(bytes: ArrayBuffer): void {
    const [present, ...ahead] = decodeFrames(bytes, this.received);
    // The run may have gone on for seconds before the server noticed that the page was lost.
    if (this.firstFrameOfSocket && present.tick > this.ticks + MAX_TICKS_APART)
      this.connection.send({ type: "past-frames" });
    this.firstFrameOfSocket = false;
    this.buildOnItsWay &&= requestsTaken(bytes) < this.connection.requests;
    this.received = (ahead.at(-1) ?? present).values;
    this.show(this.queue.take(present, ahead, this.ticks, performance.now() / 1000));
  }

  /** Then waits for the next frame that the page has in hand. */
  private show(frames: readonly Frame[]): void {
    const first = !this.timeline.latest;
    for (const frame of frames) this.addFrame(frame);
    clearTimeout(this.releasing);
    const due = this.queue.nextDue;
    if (due !== undefined)
      this.releasing = setTimeout(
        () => this.show(this.queue.release(performance.now() / 1000)),
        Math.ceil(1000 * due - performance.now()),
      );
    if (frames.length) this.dispatchEvent(new Event(first ? "change" : "frame"));
  }

  private addFrame(frame: Frame): void {
    // The page may have played on past the tick at which the server stopped.
    const back = frame.tick < this.tick;
    this.history.add(frame);
    if (back) this.jumpTo(frame);
    else if (!this.scrubbed) {
      this.values = frame.values;
      this.timeline.add(frame, performance.now() / 1000);
    }
  }

  private askForDetail(): void {
    const on = this.picture?.overlays.some(({ name, detail }) => detail && this.overlays.has(name)) ?? false;
    if (on !== this.detail) this.connection.send({ type: "detail", on });
    this.detail = on;
  }
}
