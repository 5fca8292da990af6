package dev.pinion.workflow;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a step or a task is recognised by after an edit. Missing a rename hides students' work, and a wrong one credits
 * them with what they never did, so each guess needs something in common.
 */
sealed interface Content<T extends Content<T>> permits StepContent, TaskContent {
    String HIDDEN = "~";

    String id();

    /** Zero if nothing suggests that this has become the other. Above that, only the order of the figures matters. */
    double likeness(T now);

    /** Whether the other is so plainly this one that their ids count for nothing. */
    boolean isPlainly(T now);

    /** Hashes of its parts, which are the same in every release. */
    List<Integer> marks();

    /** Where the work on this is kept once an edit has removed it. No lesson can have such an id. */
    default String hiddenId() {
        return id() + HIDDEN + marks().stream().map(Integer::toHexString).collect(Collectors.joining("."));
    }

    /** Whether the work under a hidden id was done on this: it has all the same marks, or the same id and one of them. */
    default boolean owns(String hiddenId) {
        String[] theirs = hiddenId.split(HIDDEN, -1);
        String[] own = hiddenId().split(HIDDEN, -1);
        return theirs.length > 1
                && (theirs[1].equals(own[1])
                        || (theirs[0].equals(id())
                                && !Collections.disjoint(
                                        List.of(theirs[1].split("\\.", -1)), List.of(own[1].split("\\.", -1)))));
    }
}
