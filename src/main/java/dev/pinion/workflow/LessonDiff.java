package dev.pinion.workflow;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.progress.IdRename;
import dev.pinion.progress.StepOrTaskId;
import dev.pinion.scene.Variant;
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

    /** Adds a rename for each removed item that has one likely rename target, unless an earlier one has taken that. */
    LessonDiff withLikelyRenames(Map<StepOrTaskId, Integer> students) {
        var more = new ArrayList<>(renames);
        for (RemovedItem removed : removedItems(students)) {
            removed.likelyTarget()
                    .map(removed::renameTo)
                    .filter(rename ->
                            more.stream().noneMatch(other -> target(other).equals(target(rename))))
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

    /** In the old lesson's order. A renamed step is still listed, and is followed by the tasks that it has lost. */
    List<RemovedItem> removedItems(Map<StepOrTaskId, Integer> students) {
        var removedItems = new ArrayList<RemovedItem>();
        for (Step old : before.steps()) {
            StepOrTaskId step = StepOrTaskId.ofStep(old.id());
            List<Task> worked = old.tasks().stream()
                    .filter(task -> students.containsKey(StepOrTaskId.ofTask(old.id(), task.id())))
                    .toList();
            if (students.containsKey(step) && after.step(old.id()).isEmpty()) {
                removedItems.add(new RemovedItem(
                        step, old.title(), students.getOrDefault(step, 0), ids(worked), targets(old, students)));
            }
            successor(old)
                    .ifPresent(now -> worked.stream()
                            .filter(task -> now.task(task.id()).isEmpty())
                            .forEach(task -> {
                                StepOrTaskId subject = StepOrTaskId.ofTask(old.id(), task.id());
                                List<RemovedItem.RenameTarget> targets = targets(old, task, now, students);
                                removedItems.add(new RemovedItem(
                                        subject, old.title(), students.getOrDefault(subject, 0), List.of(), targets));
                            }));
        }
        return removedItems;
    }

    /** One that has progress from some earlier revision is no target: a rename must overwrite nothing. */
    private List<RemovedItem.RenameTarget> targets(Step old, Map<StepOrTaskId, Integer> students) {
        return after.steps().stream()
                .filter(step ->
                        before.step(step.id()).isEmpty() && !students.containsKey(StepOrTaskId.ofStep(step.id())))
                .map(step -> new RemovedItem.RenameTarget(step.id(), step.title(), isLikely(old, step)))
                .toList();
    }

    /** Steps without tasks have only their place to be known by. */
    private boolean isLikely(Step old, Step target) {
        boolean samePlace = before.steps().indexOf(old) == after.steps().indexOf(target);
        return target.title().equals(old.title())
                || (ids(target.tasks()).equals(ids(old.tasks()))
                        && (samePlace || !old.tasks().isEmpty()));
    }

    private static List<RemovedItem.RenameTarget> targets(
            Step old, Task gone, Step now, Map<StepOrTaskId, Integer> students) {
        return now.tasks().stream()
                .filter(task ->
                        task.kind() == gone.kind() && old.task(task.id()).isEmpty())
                .filter(task -> !students.containsKey(StepOrTaskId.ofTask(old.id(), task.id())))
                .map(task -> new RemovedItem.RenameTarget(
                        task.id(), task.id(), words(task).equals(words(gone))))
                .toList();
    }

    private static String words(Task task) {
        return task.text().plainText(Variant.NONE);
    }

    private static List<String> ids(List<Task> tasks) {
        return tasks.stream().map(Task::id).toList();
    }
}
