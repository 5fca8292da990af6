import type { Frame } from "./protocol.ts";

const MAX_FRAMES = 8_000;
/** 16 MB of floats. */
const MAX_VALUES = 4_000_000;

/** A run's frames from its start, in order. A long run is thinned evenly, so that all of it stays. */
export class FrameHistory {
  frames: Frame[] = [];
  /** The least number of ticks between two frames, other than the last two. */
  private spacing = 1;

  get last(): Frame | undefined {
    return this.frames.at(-1);
  }

  /** It takes the place of any frame for its own tick or a later one. */
  add(frame: Frame): void {
    while (this.last && this.last.tick > frame.tick) this.frames.pop();
    const [before, last] = [this.frames.at(-2), this.last];
    if (last && (last.tick >= frame.tick || (before && last.tick - before.tick < this.spacing))) this.frames.pop();
    this.frames.push(frame);
    if (this.frames.length > Math.min(MAX_FRAMES, MAX_VALUES / frame.values.length)) {
      this.spacing = Math.max(this.spacing + 1, Math.ceil((2 * frame.tick) / this.frames.length));
      this.replaceWith(this.frames);
    }
  }

  /** Takes in frames that were missed. Those that it has already stand. */
  fill(frames: readonly Frame[]): void {
    const end = this.last?.tick ?? 0;
    this.replaceWith([...frames.filter(({ tick }) => tick < end), ...this.frames].sort((a, b) => a.tick - b.tick));
  }

  /** The last frame that is not after the tick, or else the first. */
  at(tick: number): Frame | undefined {
    return this.frames.findLast((frame) => frame.tick <= tick) ?? this.frames[0];
  }

  after(tick: number): Frame | undefined {
    return this.frames.find((frame) => frame.tick > tick) ?? this.last;
  }

  private replaceWith(frames: readonly Frame[]): void {
    this.frames = [];
    for (const frame of frames) this.add(frame);
  }
}
