import { Connection } from "./connection.ts";
import { glide } from "./glide.ts";
import { decodeFrame, type Incoming, type Outgoing, type Setting, TICKS_PER_SECOND } from "./protocol.ts";
import { PLOT_SECONDS, Run } from "./run.ts";

/** The page's side of a run that the server is stepping: what it last said, and the ways to ask it for more. */
export class LiveRun extends Run {
  private solutionWanted = false;
  private detail = false;
  private readonly connection: Connection<Incoming>;

  constructor(lesson: string, step: string, preview: string) {
    super();
    this.connection = new Connection<Incoming>("live", {
      opened: () => this.connection.send({ type: "open", lesson, step, preview, resume: this.scene?.run ?? "" }),
      received: (message) => (message instanceof ArrayBuffer ? this.addFrame(message) : this.receive(message)),
      lost: () => {
        this.link = "offline";
        this.changed();
      },
    });
  }

  send(message: Outgoing): void {
    if (message.type === "play" || message.type === "step") this.dispatchEvent(new Event("starting"));
    if (this.link !== "closed" && message.type !== "preview") this.refusal = "";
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
    this.connection.close();
  }

  protected override stream(subject: string, message: Outgoing): void {
    this.connection.stream(subject, message);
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
        this.begin(message);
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
    this.timeline.add(frame, performance.now() / 1000);
    const oldest = frame.tick - PLOT_SECONDS * TICKS_PER_SECOND;
    this.history = [...this.history.filter(({ tick }) => tick >= oldest && tick < frame.tick), frame];
    this.dispatchEvent(new Event(first ? "change" : "frame"));
  }

  private askForDetail(): void {
    const on = this.picture?.overlays.some(({ name, detail }) => detail && this.overlays.has(name)) ?? false;
    if (on !== this.detail) this.connection.send({ type: "detail", on });
    this.detail = on;
  }
}
