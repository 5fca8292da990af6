package dev.pinion.progress;

/** A question that an edit moves to another step: by its ids in the revision before, and in the one after. */
public record QuestionMove(StepOrTaskId from, StepOrTaskId to) {}
