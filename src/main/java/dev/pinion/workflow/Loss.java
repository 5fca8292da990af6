package dev.pinion.workflow;

import dev.pinion.progress.Rename;
import dev.pinion.progress.Subject;
import java.util.List;
import java.util.Optional;

/**
 * A step or task that students have worked on and that an edit removes. Their work stays stored, but is not shown
 * unless the edit is taken as a rename.
 *
 * @param tasks for a step, the ids of its tasks that have progress
 * @param heirs what is new in the edit and could be the same thing under another id
 */
public record Loss(Subject subject, String stepTitle, int students, List<String> tasks, List<Heir> heirs) {
    /** One is {@code likely} if it has the same words, or as a step the same tasks, or none and the same place. */
    public record Heir(String id, String label, boolean likely) {}

    public Rename renameTo(Heir heir) {
        return new Rename(subject, heir.id());
    }

    /** Empty if there is none, or more than one. */
    public Optional<Heir> likelyHeir() {
        List<Heir> likely = heirs.stream().filter(Heir::likely).toList();
        return likely.size() == 1 ? Optional.of(likely.getFirst()) : Optional.empty();
    }
}
