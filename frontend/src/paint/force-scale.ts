/** The largest force is noted this many times in a simulated second, and this many notes are kept. */
const NOTES_A_SECOND = 30;
const NOTES = 75;
/** So many of the largest notes may be an impact, and are passed over. */
const SPIKES = 10;
/** The scale stays while the largest lasting force is within these shares of it. */
const [LEAST, MOST] = [0.4, 1.5];
const EASING_SECONDS = 0.2;

/** Chooses the force that an arrow of the standard length stands for. It changes seldom, and then smoothly. */
export class ForceScale {
  private notes: number[] = [];
  private time = 0;
  private wanted = 0;
  private shown = 0;

  /** Forgets the run, but keeps the scale if it suits the next, so that two runs can be compared by eye. */
  restart(): void {
    this.notes = [];
  }

  /** In newtons, given the largest force and the largest weight at this moment. */
  follow(largest: number, weight: number, time: number): number {
    const seconds = Math.abs(time - this.time);
    if (!(largest > 0)) return this.shown;
    const first = !this.notes.length;
    // The first moment may itself be an impact. A weight never is.
    if (first) this.notes = Array(NOTES).fill(weight && largest > 10 * weight ? weight : largest);
    if (Math.floor(time * NOTES_A_SECOND) !== Math.floor(this.time * NOTES_A_SECOND)) {
      this.notes = [...this.notes.slice(1), largest];
    }
    this.time = time;
    const lasting = this.notes.toSorted((a, b) => b - a)[SPIKES] ?? largest;
    if (lasting < LEAST * this.wanted || lasting > MOST * this.wanted) this.wanted = lasting;
    if (first) this.shown = this.wanted;
    this.shown *= (this.wanted / this.shown) ** (1 - Math.exp(-seconds / EASING_SECONDS));
    return this.shown;
  }
}

/** Such as "9.8 N", "19.6 N", "45 mN" or "1.2 kN". */
export function newtonsText(newtons: number): string {
  const [size, unit] =
    newtons < 0.0995 ? [newtons * 1e3, "mN"] : newtons < 999.5 ? [newtons, "N"] : [newtons / 1e3, "kN"];
  return `${Number(size.toPrecision(size < 10 ? 2 : 3))} ${unit}`;
}
