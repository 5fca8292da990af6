const TICK_MS = 500;
export const PATIENCE_SECONDS = 4;
/** In one tick. The worker holds itself to far fewer, unless the student's code has tampered with it. */
const MAX_MESSAGES = 1_000;

/** Asks a worker for a sign of life twice a second, and notices when it gives none or sends too much. */
export class Watchdog {
  /** A worker that is paused in a debugger is silent too. */
  debugging = false;
  private silence = 0;
  private messages = 0;

  constructor(ping: () => void, giveUp: () => void, signal: AbortSignal) {
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      // A hidden tab may be starved, and a tick that comes very late means that the computer slept.
      if (!document.hidden && !this.debugging) this.silence += Math.min(now - last, 2 * TICK_MS);
      last = now;
      this.messages = 0;
      if (this.silence > 1000 * PATIENCE_SECONDS) giveUp();
      else ping();
    }, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  answered(): void {
    this.silence = 0;
  }

  /** Counts a message. */
  isFlooded(): boolean {
    return ++this.messages > MAX_MESSAGES;
  }
}
