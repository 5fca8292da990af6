package dev.pinion.progress;

/** Published inside the transaction that changes a class's pacing, so that other servers can be told. */
public record PacingChanged(long classId) {}
