package dev.pinion.lesson;

/** A piece of a step, in reading order. */
public sealed interface Block permits Prose, Question, SceneBlock, Playground {}
