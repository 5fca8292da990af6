package dev.pinion.workflow;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.progress.IdRename;
import dev.pinion.progress.StepOrTaskId;
import dev.pinion.workflow.RemovedItem.RenameTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A lesson before and after an edit, and what the teacher has said was only renamed. */
record LessonDiff(Lesson before, Lesson after, List<IdRename> renames) {
    Optional<Step> successor(Step old) {
        return after.step(idAfter(StepOrTaskId.ofStep(old.id())));
    }

    String idAfter(StepOrTaskId subject) {
        return renames.stream()
                .filter(rename -> rename.from().equals(subject))
                .map(IdRename::to)
                .findFirst()
                .orElse(subject.task().orElse(subject.step()));
    }

    boolean isRenamed(StepOrTaskId subject) {
        return renames.stream().anyMatch(rename -> rename.from().equals(subject));
    }

    /** Adds a rename for each removed item that has a likely target and is not renamed yet. */
    LessonDiff withLikelyRenames(Map<StepOrTaskId, Integer> students) {
        var more = new ArrayList<>(renames);
        for (RemovedItem removed : removedItems(students)) {
            removed.likelyTarget()
                    .map(removed::renameTo)
                    .filter(rename -> !isRenamed(rename.from()))
                    .ifPresent(more::add);
        }
        return new LessonDiff(before, after, List.copyOf(more));
    }

    /** A task's is named by its step's old id. */
    static StepOrTaskId target(IdRename rename) {
        StepOrTaskId from = rename.from();
        return from.task().isPresent()
                ? StepOrTaskId.ofTask(from.step(), rename.to())
                : StepOrTaskId.ofStep(rename.to());
    }

    /** The steps that are new, and not just an old one under another id. */
    List<Step> addedSteps() {
        List<Step> kept =
                before.steps().stream().flatMap(old -> successor(old).stream()).toList();
        return after.steps().stream().filter(step -> !kept.contains(step)).toList();
    }

    /**
     * In the old lesson's order. A renamed step is still listed, and is followed by the tasks that it has lost. Those
     * with no work are listed too, since a page that shows the old revision may yet store some.
     *
     * @param students has a key for all that has work. That can be no target, as a rename must overwrite nothing
     */
    List<RemovedItem> removedItems(Map<StepOrTaskId, Integer> students) {
        List<Step> gone = before.steps().stream()
                .filter(old -> after.step(old.id()).isEmpty())
                .toList();
        List<Step> added = after.steps().stream()
                .filter(step ->
                        before.step(step.id()).isEmpty() && !students.containsKey(StepOrTaskId.ofStep(step.id())))
                .toList();
        Map<String, String> likely = LikelyRenames.ofSteps(before, gone, after, added);
        var removedItems = new ArrayList<RemovedItem>();
        for (Step old : before.steps()) {
            if (gone.contains(old)) {
                StepOrTaskId subject = StepOrTaskId.ofStep(old.id());
                List<String> worked = old.tasks().stream()
                        .map(Task::id)
                        .filter(task -> students.getOrDefault(StepOrTaskId.ofTask(old.id(), task), 0) > 0)
                        .toList();
                List<RenameTarget> targets = added.stream()
                        .map(step -> new RenameTarget(
                                step.id(), step.title(), step.id().equals(likely.get(old.id()))))
                        .toList();
                removedItems.add(
                        new RemovedItem(subject, old.title(), students.getOrDefault(subject, 0), worked, targets));
            }
            successor(old).ifPresent(now -> removedItems.addAll(removedTasks(old, now, students)));
        }
        return removedItems;
    }

    private static List<RemovedItem> removedTasks(Step old, Step now, Map<StepOrTaskId, Integer> students) {
        List<Task> gone = old.tasks().stream()
                .filter(task -> now.task(task.id()).isEmpty())
                .toList();
        List<Task> added = now.tasks().stream()
                .filter(task -> old.task(task.id()).isEmpty()
                        && !students.containsKey(StepOrTaskId.ofTask(old.id(), task.id())))
                .toList();
        Map<String, String> likely = LikelyRenames.ofTasks(old, gone, now, added);
        return gone.stream()
                .map(task -> {
                    StepOrTaskId subject = StepOrTaskId.ofTask(old.id(), task.id());
                    List<RenameTarget> targets = added.stream()
                            .filter(other -> other.kind() == task.kind())
                            .map(other -> new RenameTarget(
                                    other.id(), other.id(), other.id().equals(likely.get(task.id()))))
                            .toList();
                    return new RemovedItem(subject, old.title(), students.getOrDefault(subject, 0), List.of(), targets);
                })
                .toList();
    }
}
