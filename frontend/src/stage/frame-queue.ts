import { type Frame, TICKS_PER_SECOND } from "./protocol.ts";

/** Seconds by which each message may put the clock back. So one late message does not, but a slower network soon does. */
const DRIFT = 0.01;

/** Holds the frames that the server has sent ahead of its present, until each is due. Times are in seconds. */
export class FrameQueue {
  private waiting: Frame[] = [];
  /** When tick 0 would have been due. */
  private origin = 0;

  /** When the next frame is due. */
  get nextDue(): number | undefined {
    return this.waiting[0] && this.dueAt(this.waiting[0]);
  }

  /** Takes a message's frames, and returns those to show now. A present frame that comes alone is the last word. */
  take(present: Frame, ahead: readonly Frame[], shown: number, now: number): Frame[] {
    const origin = now - present.tick / TICKS_PER_SECOND;
    this.origin = this.waiting.length ? Math.min(this.origin + DRIFT, origin) : origin;
    const past = this.waiting.filter(({ tick }) => tick < present.tick);
    const [next] = ahead;
    const kept = this.waiting.filter(({ tick }) => next && tick > present.tick && tick < next.tick);
    this.waiting = [...kept, ...ahead.filter(({ tick }) => tick > shown)];
    return next && present.tick < shown ? [] : [...past, present];
  }

  /** Returns the frames whose time has come. */
  release(now: number): Frame[] {
    const due = this.waiting.filter((frame) => this.dueAt(frame) <= now);
    this.waiting = this.waiting.slice(due.length);
    return due;
  }

  clear(): void {
    this.waiting = [];
  }

  private dueAt({ tick }: Frame): number {
    return this.origin + tick / TICKS_PER_SECOND;
  }
}
