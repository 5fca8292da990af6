package dev.pinion.workflow;

import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.progress.Rename;
import dev.pinion.progress.Subject;
import dev.pinion.scene.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A lesson before and after an edit, and what the teacher has said was only renamed. */
record Edit(Lesson before, Lesson after, List<Rename> renames) {
    Optional<Step> successor(Step old) {
        return after.step(idAfter(Subject.ofStep(old.id())));
    }

    String idAfter(Subject subject) {
        return renames.stream()
                .filter(rename -> rename.from().equals(subject))
                .map(Rename::to)
                .findFirst()
                .orElse(subject.task().orElse(subject.step()));
    }

    boolean isRenamed(Subject subject) {
        return renames.stream().anyMatch(rename -> rename.from().equals(subject));
    }

    /** Adds a rename for each loss that has one likely heir, unless an earlier loss has taken that. */
    Edit withLikelyRenames(Map<Subject, Integer> students) {
        var more = new ArrayList<>(renames);
        for (Loss loss : losses(students)) {
            loss.likelyHeir()
                    .map(loss::renameTo)
                    .filter(rename ->
                            more.stream().noneMatch(other -> target(other).equals(target(rename))))
                    .ifPresent(more::add);
        }
        return new Edit(before, after, List.copyOf(more));
    }

    /** A task's is named by its step's old id. */
    static Subject target(Rename rename) {
        Subject from = rename.from();
        return from.task().isPresent() ? Subject.ofTask(from.step(), rename.to()) : Subject.ofStep(rename.to());
    }

    /** In the old lesson's order. A renamed step is still listed, and is followed by the tasks that it has lost. */
    List<Loss> losses(Map<Subject, Integer> students) {
        var losses = new ArrayList<Loss>();
        for (Step old : before.steps()) {
            Subject step = Subject.ofStep(old.id());
            List<Task> worked = old.tasks().stream()
                    .filter(task -> students.containsKey(Subject.ofTask(old.id(), task.id())))
                    .toList();
            if (students.containsKey(step) && after.step(old.id()).isEmpty()) {
                losses.add(
                        new Loss(step, old.title(), students.getOrDefault(step, 0), ids(worked), heirs(old, students)));
            }
            successor(old)
                    .ifPresent(now -> worked.stream()
                            .filter(task -> now.task(task.id()).isEmpty())
                            .forEach(task -> {
                                Subject subject = Subject.ofTask(old.id(), task.id());
                                List<Loss.Heir> heirs = heirs(old, task, now, students);
                                losses.add(new Loss(
                                        subject, old.title(), students.getOrDefault(subject, 0), List.of(), heirs));
                            }));
        }
        return losses;
    }

    /** One that has progress from some earlier revision is no heir: a rename must overwrite nothing. */
    private List<Loss.Heir> heirs(Step old, Map<Subject, Integer> students) {
        return after.steps().stream()
                .filter(step -> before.step(step.id()).isEmpty() && !students.containsKey(Subject.ofStep(step.id())))
                .map(step -> new Loss.Heir(step.id(), step.title(), isLikely(old, step)))
                .toList();
    }

    /** Steps without tasks have only their place to be known by. */
    private boolean isLikely(Step old, Step heir) {
        boolean samePlace = before.steps().indexOf(old) == after.steps().indexOf(heir);
        return heir.title().equals(old.title())
                || (ids(heir.tasks()).equals(ids(old.tasks()))
                        && (samePlace || !old.tasks().isEmpty()));
    }

    private static List<Loss.Heir> heirs(Step old, Task gone, Step now, Map<Subject, Integer> students) {
        return now.tasks().stream()
                .filter(task ->
                        task.kind() == gone.kind() && old.task(task.id()).isEmpty())
                .filter(task -> !students.containsKey(Subject.ofTask(old.id(), task.id())))
                .map(task -> new Loss.Heir(task.id(), task.id(), words(task).equals(words(gone))))
                .toList();
    }

    private static String words(Task task) {
        return task.text().plainText(Variant.NONE);
    }

    private static List<String> ids(List<Task> tasks) {
        return tasks.stream().map(Task::id).toList();
    }
}
