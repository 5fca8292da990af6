import { clamp } from "./numbers.ts";
import { TICKS_PER_SECOND } from "./protocol.ts";
import { SLOW_SPEED } from "./run.ts";

/** Plays through frames that the page has already. */
export class Playhead {
  /** In ticks, and between two frames while it plays. */
  position = 0;
  playing = false;
  slow = false;
  private animation = 0;

  constructor(
    private readonly end: () => number,
    private readonly moved: () => void,
  ) {}

  /** From the start, if it is at the end. */
  play(): void {
    if (this.playing) return;
    if (this.position >= this.end()) this.stopAt(0);
    this.playing = true;
    let before = performance.now();
    const advance = (now: number) => {
      // A hidden tab gets no animation frames, and goes on from where it was.
      const seconds = clamp((now - before) / 1000, 0, 0.25) * (this.slow ? SLOW_SPEED : 1);
      before = now;
      this.position = Math.min(this.end(), this.position + seconds * TICKS_PER_SECOND);
      this.playing = this.position < this.end();
      if (this.playing) this.animation = requestAnimationFrame(advance);
      this.moved();
    };
    this.animation = requestAnimationFrame(advance);
    this.moved();
  }

  stopAt(position: number): void {
    cancelAnimationFrame(this.animation);
    this.playing = false;
    this.position = position;
    this.moved();
  }

  setSlow(slow: boolean): void {
    this.slow = slow;
    this.moved();
  }
}
