package dev.pinion.progress;

/** One marked answer to a question, as the student gave it. */
public record Answer(String response, boolean correct) {}
