package dev.pinion.workflow;

import dev.pinion.progress.IdRename;
import dev.pinion.progress.StepOrTaskId;
import java.util.List;
import java.util.Optional;

/**
 * A step or task that students have worked on and that an edit removes. Their work stays stored, but is not shown
 * unless the edit is taken as a rename.
 *
 * @param tasks for a step, the ids of its tasks that have progress
 * @param targets what is new in the edit and could be the same thing under another id
 */
public record RemovedItem(
        StepOrTaskId subject, String stepTitle, int students, List<String> tasks, List<RenameTarget> targets) {
    /** One is {@code likely} if it has the same words, or as a step the same tasks, or none and the same place. */
    public record RenameTarget(String id, String label, boolean likely) {}

    public IdRename renameTo(RenameTarget target) {
        return new IdRename(subject, target.id());
    }

    /** Empty if there is none, or more than one. */
    public Optional<RenameTarget> likelyTarget() {
        List<RenameTarget> likely =
                targets.stream().filter(RenameTarget::likely).toList();
        return likely.size() == 1 ? Optional.of(likely.getFirst()) : Optional.empty();
    }
}
