package dev.pinion.workflow;

/**
 * How one task's past passes fare on a new revision. It informs the teacher; the passes stand whatever it says.
 *
 * @param tried fewer than were earned if there were too many to replay, or if some cannot be compared
 */
public record Recheck(String stepTitle, String taskId, int earned, int tried, int failing) {}
