package dev.pinion.bench;

/** How some durations were spread, in milliseconds. All are 0 if there were none. */
record Percentiles(int count, double median, double p95, double p99) {}
