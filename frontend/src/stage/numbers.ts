export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Drops the binary dust that sums of decimals gather. */
export function tidy(value: number): number {
  return Number(value.toFixed(10));
}
