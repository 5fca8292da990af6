import { type Frame, TICKS_PER_SECOND } from "./protocol.ts";

/** The picture trails by enough for the worst wait for a frame in this long. */
const MEMORY_SECONDS = 4;
/** Kept in hand for a wait that is worse still. */
const SPARE_SECONDS = 0.02;
/** After a long stall, it is better to stall again than to answer every key late. */
const MAX_LAG_SECONDS = 0.3;
/** A clock that is a tenth of a second out runs this many tenths fast or slow. */
const STEERING = 2;
/** Further behind than this many ticks, the picture jumps ahead instead of hurrying. */
const MAX_BEHIND = 45;

export interface Moment {
  readonly from: Frame;
  readonly to: Frame;
  readonly share: number;
  readonly tick: number;
}

/** Until this time, the picture could go no further than this tick. */
interface Wait {
  readonly until: number;
  readonly tick: number;
}

/**
 * Turns frames that arrive unevenly, and any number of ticks apart, into a clock that runs smoothly. It trails them by
 * as little as their spacing and the network allow. Times are in seconds.
 */
export class Timeline {
  private frames: Frame[] = [];
  private waits: Wait[] = [];
  private tick = 0;
  private time = 0;
  private speed = 0;

  get latest(): Frame | undefined {
    return this.frames.at(-1);
  }

  add(frame: Frame, now: number): void {
    const { latest } = this;
    this.waits = this.waits.filter(({ until }) => until > now - MEMORY_SECONDS);
    if (latest && frame.tick > latest.tick) this.waits.push({ until: now, tick: latest.tick });
    this.frames = this.frames.filter(({ tick }) => tick < frame.tick).slice(-MAX_BEHIND);
    this.frames.push(frame);
  }

  /** Moves on to a time, at a speed where 1 is real time and 0 is at rest. */
  advance(now: number, speed: number): Moment | undefined {
    const [first, last] = [this.frames[0], this.latest];
    if (!first || !last) return undefined;
    const seconds = this.speed ? now - this.time : 0;
    if (speed !== this.speed) this.waits = [];
    [this.time, this.speed] = [now, speed];
    const tick = speed ? this.steered(seconds, last.tick) : last.tick;
    this.tick = Math.max(first.tick, Math.min(last.tick, tick));
    const from = this.frames.findLast(({ tick }) => tick <= this.tick) ?? first;
    const to = this.frames.find(({ tick }) => tick > this.tick) ?? last;
    const share = to === from ? 1 : (this.tick - from.tick) / (to.tick - from.tick);
    return { from, to, share, tick: this.tick };
  }

  /** Aims for the most advanced steady clock that none of the recent waits would have held up. */
  private steered(seconds: number, newest: number): number {
    const rate = this.speed * TICKS_PER_SECOND;
    const safe = Math.min(newest, ...this.waits.map(({ until, tick }) => tick + (this.time - until) * rate));
    const target = Math.max(safe - SPARE_SECONDS * rate, newest - MAX_LAG_SECONDS * rate);
    const steady = this.tick + seconds * rate;
    const behind = target - steady;
    if (behind > MAX_BEHIND) return target;
    return Math.max(this.tick, steady + behind * Math.min(1, STEERING * seconds));
  }
}
