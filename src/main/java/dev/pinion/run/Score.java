package dev.pinion.run;

/** What a scene's score stood at, in an attempt on this seed. */
public record Score(long seed, double value) {}
