package dev.pinion.workflow;

/**
 * What a step or a task is recognised by after an edit. Missing a rename hides students' work, and a wrong one credits
 * them with what they never did, so each guess needs something in common.
 */
sealed interface Content<T extends Content<T>> permits StepContent, TaskContent {
    String id();

    /** Zero if nothing suggests that this has become the other. Above that, only the order of the figures matters. */
    double likeness(T now);

    /** Whether the other is so plainly this one that their ids count for nothing. */
    boolean isPlainly(T now);

    /** The same for the same content, in every release. */
    int fingerprint();

    /** Where the work on this is kept while its id belongs to something else. No lesson can have such an id. */
    default String hiddenId() {
        return id() + "~" + Integer.toHexString(fingerprint());
    }
}
