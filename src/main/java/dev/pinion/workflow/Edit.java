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
                .map(step -> new Loss.Heir(
                        step.id(),
                        step.title(),
                        step.title().equals(old.title())
                                || (!old.tasks().isEmpty() && ids(step.tasks()).equals(ids(old.tasks())))))
                .toList();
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
