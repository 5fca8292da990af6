package dev.pinion.workflow;

import java.util.List;

/**
 * The steps that an edit adds to a lesson.
 *
 * @param reopenedFor how many students had finished the lesson, and will have it unfinished again
 */
public record AddedSteps(List<String> titles, int reopenedFor) {}
