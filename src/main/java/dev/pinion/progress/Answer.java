package dev.pinion.progress;

/** One marked answer to a question, as the student gave it. The seed picks the numbers that it was asked with. */
public record Answer(String response, boolean correct, long seed) {}
