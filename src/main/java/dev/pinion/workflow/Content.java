package dev.pinion.workflow;

/**
 * What a step or a task is recognised by after an edit. Missing a rename hides students' work, and a wrong one credits
 * them with what they never did, so each guess needs something in common.
 */
sealed interface Content<T extends Content<T>> permits StepContent, TaskContent {
    String id();

    /** Zero if nothing suggests that this has become the other. Above that, only the order of the figures matters. */
    double likeness(T now);

    /** Whether the other asks for some of the same work, and does not merely have this one's id, title or place. */
    boolean resembles(T now);

    /** Whether the other is so plainly this one that their ids count for nothing. */
    boolean isPlainly(T now);

    /** Whether the other says the same, whatever its id. */
    boolean isSameAs(T now);
}
