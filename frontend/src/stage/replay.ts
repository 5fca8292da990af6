import { Playhead } from "./playhead.ts";
import { decodeSeries, type Outgoing, type ReplayData, type State, TICKS_PER_SECOND } from "./protocol.ts";
import { Run } from "./run.ts";

/** A stored attempt. The server simulates it once, and the page plays and scrubs the frames. */
export class Replay extends Run {
  override readonly watched = true;
  stored?: ReplayData;

  private readonly playhead = new Playhead(
    () => this.ticks,
    () => this.show(),
  );
  private readonly lifetime = new AbortController();

  constructor(attempt: string) {
    super();
    this.load(attempt).catch(() => this.giveUp("The replay could not be loaded."));
  }

  send(message: Outgoing): void {
    switch (message.type) {
      case "play":
        this.playhead.play();
        break;
      case "pause":
        this.seek(this.tick);
        break;
      case "step":
        this.seek(this.history.after(this.tick)?.tick ?? 0);
        break;
      case "reset":
        this.seek(0);
        break;
      case "slow":
        this.playhead.setSlow(message.on);
        break;
    }
  }

  /** Before the replay has loaded, it says where to begin. */
  seek(tick: number): void {
    this.playhead.stopAt(tick);
  }

  close(): void {
    this.lifetime.abort();
    this.seek(this.tick);
  }

  private async load(attempt: string): Promise<void> {
    const response = await fetch(new URL(`replays/${attempt}`, document.baseURI), { signal: this.lifetime.signal });
    if (response.status === 401) return this.giveUp("Sign in to see this replay.");
    if (!response.ok) return this.giveUp((await response.json()).message ?? "The server could not replay this.");
    const stored: ReplayData = await response.json();
    this.stored = stored;
    this.scene = stored.scene;
    this.overlays = new Set(stored.scene.overlays);
    this.begin(stored.start);
    for (const frame of decodeSeries(stored.frames, stored.start.channels)) this.history.add(frame);
    for (const formula of stored.feedback) this.feedback.set(formula.control, formula);
    this.link = "online";
    this.seek(this.playhead.position);
  }

  private giveUp(reason: string): void {
    this.refusal = reason;
    this.link = "closed";
    this.changed();
  }

  private show(): void {
    const { stored } = this;
    const { position, slow } = this.playhead;
    const reached = ({ tick }: { tick: number }) => tick <= position;
    const frame = this.history.at(position);
    const timed = stored?.states.findLast(reached);
    if (!stored || !frame || !timed) return;
    if (frame.tick < this.tick || (!this.playhead.playing && frame.tick > this.tick + TICKS_PER_SECOND / 4))
      this.jumpTo(frame);
    this.values = frame.values;
    this.timeline.add(frame, performance.now() / 1000);

    for (const [control, value] of Object.entries(stored.settings.findLast(reached)?.message.values ?? {})) {
      this.settings.set(control, value);
    }
    const before = this.state;
    const now = { ...timed.message, status: this.status(), slow };
    const same = now.status === before?.status && now.slow === before.slow && now.goals === before.goals;
    if (!same) this.state = now;
    this.dispatchEvent(new Event(same ? "frame" : "change"));
  }

  private status(): State["status"] {
    if (this.playhead.playing) return "playing";
    return this.tick === this.ticks ? "ended" : this.tick === 0 ? "ready" : "paused";
  }
}
