package dev.pinion.workflow;

import java.util.Optional;

/**
 * Hidden work on a step or a task that an edit brings back.
 *
 * @param task empty for the whole step
 * @param shown false while a rename gives other work that place
 */
public record ReturningWork(String stepTitle, Optional<String> task, int students, boolean shown) {}
