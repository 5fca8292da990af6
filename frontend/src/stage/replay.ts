import { decodeText, type Frame, type Outgoing, type ReplayData, type State, TICKS_PER_SECOND } from "./protocol.ts";
import { PLOT_SECONDS, Run } from "./run.ts";
import { clamp } from "./view.ts";

/** About as wide as a canvas is. */
const TRAIL_PIXELS = 800;

/** A stored attempt. The server simulates it once, and the page plays and scrubs the frames. */
export class Replay extends Run {
  override readonly watched = true;
  stored?: ReplayData;

  private frames: Frame[] = [];
  /** In ticks, and between two frames while it plays. */
  private position = 0;
  private playing = false;
  private slow = false;
  private animation = 0;
  private readonly lifetime = new AbortController();

  constructor(attempt: string) {
    super();
    this.load(attempt).catch(() => this.giveUp("The replay could not be loaded."));
  }

  get ticks(): number {
    return this.frames.at(-1)?.tick ?? 0;
  }

  send(message: Outgoing): void {
    switch (message.type) {
      case "play":
        this.play();
        break;
      case "pause":
        this.seek(this.tick);
        break;
      case "step":
        this.seek(this.frames.find(({ tick }) => tick > this.tick)?.tick ?? this.ticks);
        break;
      case "reset":
        this.seek(0);
        break;
      case "slow":
        this.slow = message.on;
        this.show();
        break;
    }
  }

  /** Comes to rest at the last frame that is not after the tick. */
  seek(tick: number): void {
    if (!this.stored) return;
    cancelAnimationFrame(this.animation);
    this.playing = false;
    const jumps = tick < this.tick || tick > this.tick + TICKS_PER_SECOND / 4;
    if (jumps) this.begin(this.stored.start);
    this.position = clamp(tick, 0, this.ticks);
    this.show();
    // A trail runs through the moments that were shown, so after a jump it is laid afresh.
    const [left, , right] = this.stored.scene.view;
    if (jumps) for (const { values } of this.history) this.picture?.extendTrails(values, (right - left) / TRAIL_PIXELS);
  }

  close(): void {
    this.lifetime.abort();
    cancelAnimationFrame(this.animation);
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
    for (const text of stored.frames) this.frames.push(decodeText(text, this.frames.at(-1)?.values ?? this.values));
    for (const formula of stored.feedback) this.feedback.set(formula.control, formula);
    this.link = "online";
    this.seek(0);
  }

  private giveUp(reason: string): void {
    this.refusal = reason;
    this.link = "closed";
    this.changed();
  }

  private play(): void {
    if (this.playing) return;
    if (this.tick === this.ticks) this.seek(0);
    this.playing = true;
    let before = performance.now();
    const advance = (now: number) => {
      // A hidden tab gets no animation frames, and goes on from where it was.
      const seconds = clamp((now - before) / 1000, 0, 0.25);
      before = now;
      this.position = Math.min(this.ticks, this.position + seconds * this.speed * TICKS_PER_SECOND);
      this.playing = this.position < this.ticks;
      if (this.playing) this.animation = requestAnimationFrame(advance);
      this.show();
    };
    this.animation = requestAnimationFrame(advance);
    this.show();
  }

  private show(): void {
    const { stored, position } = this;
    const reached = ({ tick }: { tick: number }) => tick <= position;
    const frame = this.frames.findLast(reached);
    const timed = stored?.states.findLast(reached);
    if (!stored || !frame || !timed) return;
    this.values = frame.values;
    this.timeline.add(frame, performance.now() / 1000);
    const oldest = frame.tick - PLOT_SECONDS * TICKS_PER_SECOND;
    this.history = this.frames.filter(({ tick }) => tick >= oldest && tick <= frame.tick);
    for (const [control, value] of Object.entries(stored.settings.findLast(reached)?.message.values ?? {})) {
      this.settings.set(control, value);
    }
    const before = this.state;
    const now = { ...timed.message, status: this.status(), slow: this.slow };
    const same = now.status === before?.status && now.slow === before.slow && now.goals === before.goals;
    if (!same) this.state = now;
    this.dispatchEvent(new Event(same ? "frame" : "change"));
  }

  private status(): State["status"] {
    if (this.playing) return "playing";
    return this.tick === this.ticks ? "ended" : this.tick === 0 ? "ready" : "paused";
  }
}
