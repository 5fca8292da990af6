package dev.pinion.workflow;

import dev.pinion.progress.IdRename;
import dev.pinion.progress.StepOrTaskId;
import java.util.List;
import java.util.Optional;

/**
 * A step or task that an edit removes. Work on it stays stored, but is not shown unless the edit is taken as a rename.
 *
 * @param tasks for a step, the ids of its tasks that have progress
 * @param targets what is new in the edit and could be the same thing under another id
 */
public record RemovedItem(
        StepOrTaskId subject, String stepTitle, int students, List<String> tasks, List<RenameTarget> targets) {
    /** At most one is {@code likely}: see {@link IdChanges}. */
    public record RenameTarget(String id, String label, boolean likely) {}

    public IdRename renameTo(RenameTarget target) {
        return new IdRename(subject, target.id());
    }

    public Optional<RenameTarget> likelyTarget() {
        return targets.stream().filter(RenameTarget::likely).findFirst();
    }

    /** Whether its id goes on, for something else. */
    public boolean idIsTaken() {
        return targets.stream().anyMatch(target -> target.id().equals(subject.id()));
    }
}
