import { type Frame, TICKS_PER_SECOND } from "./protocol.ts";

/** How far the picture trails the newest frame: two frames' worth, so that one late frame goes unseen. */
const LAG_SECONDS = 0.07;
/** Further behind than this many ticks, the picture jumps ahead instead of hurrying. */
const MOST_BEHIND = 45;

export interface Moment {
  readonly from: Frame;
  readonly to: Frame;
  readonly share: number;
  readonly tick: number;
}

/** Turns frames that arrive unevenly into a clock that runs smoothly. */
export class Timeline {
  private frames: Frame[] = [];
  private tick = 0;

  get latest(): Frame | undefined {
    return this.frames.at(-1);
  }

  add(frame: Frame): void {
    this.frames = this.frames.filter(({ tick }) => tick < frame.tick).slice(-MOST_BEHIND);
    this.frames.push(frame);
  }

  /** Moves on by some real seconds, at a speed where 1 is real time and 0 is at rest. */
  advance(seconds: number, speed: number): Moment | undefined {
    const [first, last] = [this.frames[0], this.latest];
    if (!first || !last) return undefined;
    if (speed === 0) {
      this.tick = last.tick;
    } else {
      const rate = speed * TICKS_PER_SECOND;
      const behind = last.tick - Math.max(1, LAG_SECONDS * rate) - this.tick;
      const hurry = Math.max(-0.5, Math.min(1, (4 * behind) / rate));
      this.tick += behind > MOST_BEHIND ? behind : seconds * rate * (1 + hurry);
      this.tick = Math.max(first.tick, Math.min(last.tick, this.tick));
    }
    const from = this.frames.findLast(({ tick }) => tick <= this.tick) ?? first;
    const to = this.frames.find(({ tick }) => tick > this.tick) ?? last;
    const share = to === from ? 1 : (this.tick - from.tick) / (to.tick - from.tick);
    return { from, to, share, tick: this.tick };
  }
}
