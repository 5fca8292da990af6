package dev.pinion.progress;

/** Says that progress under one id belongs under another from now on. */
public record IdRename(StepOrTaskId from, String to) {}
