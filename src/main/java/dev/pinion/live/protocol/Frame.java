package dev.pinion.live.protocol;

/** The value of every channel at one tick. */
@SuppressWarnings("ArrayRecordComponent") // It is only handed on, and never compared.
public record Frame(int tick, float[] values) {}
