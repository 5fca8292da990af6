/** Watches a discrete value, so that a change in it can be marked for a moment. */
export class ChangeFlash<T> {
  private value: T | undefined;
  private changedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly seconds: number) {}

  /** From 0 as the value changes to 1 when the mark has faded. The first value is no change. */
  age(value: T, time: number): number {
    if (this.value !== undefined && value !== this.value) this.changedAt = time;
    this.value = value;
    return Math.max(0, Math.min(1, (time - this.changedAt) / this.seconds));
  }
}
