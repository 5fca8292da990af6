package dev.pinion.workflow;

import static java.util.stream.Collectors.toSet;

import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.progress.IdRename;
import dev.pinion.progress.ProgressMoves;
import dev.pinion.progress.QuestionMove;
import dev.pinion.progress.StepOrTaskId;
import dev.pinion.workflow.RemovedItem.RenameTarget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A lesson before and after an edit, and what the teacher has said was only renamed. A task is named by its step's old id. */
final class LessonDiff {
    private final Revision before;
    private final Lesson after;
    private final Map<StepOrTaskId, Integer> students;
    private final List<IdRename> renames;
    private final IdChanges<StepContent> steps;

    /** By the old id of each step that goes on. */
    private final Map<String, IdChanges<TaskContent>> tasks = new HashMap<>();

    /** @param students has a key for all that has work */
    LessonDiff(Revision before, Lesson after, Map<StepOrTaskId, Integer> students, List<IdRename> renames) {
        this.before = before;
        this.after = after;
        this.students = students;
        this.renames = renames;
        steps = IdChanges.between(StepContent.of(before.lesson()), StepContent.of(after), this::stepHasWork);
        for (Step old : oldSteps()) {
            successor(old)
                    .ifPresent(now -> tasks.put(
                            old.id(),
                            IdChanges.between(TaskContent.of(old), TaskContent.of(now), taskHasWork(old.id()))));
        }
    }

    List<Step> oldSteps() {
        return before.lesson().steps();
    }

    Optional<Step> successor(Step old) {
        return idAfter(StepOrTaskId.ofStep(old.id())).flatMap(after::step);
    }

    /** Empty for what the edit removes. */
    Optional<String> idAfter(StepOrTaskId subject) {
        IdChanges<?> changes = subject.task().isPresent() ? tasks.get(subject.step()) : steps;
        return renames.stream()
                .filter(rename -> rename.from().equals(subject))
                .map(IdRename::to)
                .findFirst()
                .or(() -> Optional.of(subject.id()).filter(id -> changes != null && !changes.isGone(id)));
    }

    /** Adds a rename for each removed item that has a likely target and is not renamed yet. */
    LessonDiff withLikelyRenames() {
        var more = new ArrayList<>(renames);
        removedItems().stream()
                .filter(removed -> idAfter(removed.subject()).isEmpty())
                .forEach(
                        removed -> removed.likelyTarget().map(removed::renameTo).ifPresent(more::add));
        return new LessonDiff(before, after, students, List.copyOf(more));
    }

    /** The steps that are new, and not just an old one under another id. */
    List<Step> addedSteps() {
        List<Step> kept =
                oldSteps().stream().flatMap(old -> successor(old).stream()).toList();
        return after.steps().stream().filter(step -> !kept.contains(step)).toList();
    }

    /**
     * In the old lesson's order. A renamed step is still listed, and is followed by the tasks that it has lost. Those
     * with no work are listed too, since a page that shows the old revision may yet store some.
     */
    List<RemovedItem> removedItems() {
        Set<StepOrTaskId> moved =
                movedQuestions().stream().map(QuestionMove::from).collect(toSet());
        var removedItems = new ArrayList<RemovedItem>();
        for (Step old : oldSteps()) {
            if (steps.isGone(old.id())) {
                removedItems.add(removedStep(old, moved));
            }
            Optional.ofNullable(tasks.get(old.id()))
                    .ifPresent(changes -> changes.gone().stream()
                            .map(task -> removedTask(old, task, changes))
                            .filter(removed -> !moved.contains(removed.subject()))
                            .forEach(removedItems::add));
        }
        return removedItems;
    }

    /** The questions that leave their step, and are plainly among those that another step gains. */
    List<QuestionMove> movedQuestions() {
        var kept = new HashSet<StepOrTaskId>();
        var leaving = new LinkedHashMap<StepOrTaskId, TaskContent>();
        for (Step old : oldSteps()) {
            for (TaskContent task : TaskContent.of(old)) {
                var subject = StepOrTaskId.ofTask(old.id(), task.id());
                likelyPlace(subject).ifPresentOrElse(kept::add, () -> leaving.put(subject, task));
            }
        }
        var moves = new ArrayList<QuestionMove>();
        for (Step now : after.steps()) {
            for (TaskContent task : TaskContent.of(now)) {
                var place = StepOrTaskId.ofTask(now.id(), task.id());
                leaving.entrySet().stream()
                        .filter(old -> !kept.contains(place)
                                && !task.needsScene()
                                && old.getValue().isPlainly(task))
                        .map(Map.Entry::getKey)
                        // To move these would overrule a teacher who says that their step was not renamed.
                        .filter(old -> !steps.isLikely(old.step(), now.id()))
                        .findFirst()
                        .ifPresent(old -> {
                            leaving.remove(old);
                            moves.add(new QuestionMove(old, place));
                        });
            }
        }
        return moves;
    }

    ProgressMoves progressMoves() {
        var all = new ArrayList<>(completed(steps, StepOrTaskId::ofStep));
        tasks.forEach((step, changes) -> all.addAll(completed(changes, id -> StepOrTaskId.ofTask(step, id))));
        return new ProgressMoves(before, all, movedQuestions());
    }

    private List<IdRename> completed(IdChanges<?> changes, Function<String, StepOrTaskId> subject) {
        Map<String, String> chosen = renames.stream()
                .filter(rename ->
                        rename.from().equals(subject.apply(rename.from().id())))
                .collect(Collectors.toMap(rename -> rename.from().id(), IdRename::to));
        return changes.withHiddenWork(chosen, id -> students.containsKey(subject.apply(id))).entrySet().stream()
                .map(rename -> new IdRename(subject.apply(rename.getKey()), rename.getValue()))
                .toList();
    }

    /** Where a task is, or would be suggested to be, in what its step has become. */
    private Optional<StepOrTaskId> likelyPlace(StepOrTaskId task) {
        return idAfter(StepOrTaskId.ofStep(task.step()))
                .flatMap(step -> idAfter(task)
                        .or(() -> Optional.ofNullable(tasks.get(task.step()))
                                .map(changes -> changes.likely().get(task.id())))
                        .map(id -> StepOrTaskId.ofTask(step, id)));
    }

    private RemovedItem removedStep(Step old, Set<StepOrTaskId> moved) {
        var subject = StepOrTaskId.ofStep(old.id());
        List<String> worked = old.tasks().stream()
                .map(task -> StepOrTaskId.ofTask(old.id(), task.id()))
                .filter(task -> studentsAt(task) > 0 && !moved.contains(task))
                .map(StepOrTaskId::id)
                .toList();
        List<RenameTarget> targets = steps.added().stream()
                .map(step -> new RenameTarget(step.id(), step.title(), steps.isLikely(old.id(), step.id())))
                .toList();
        return new RemovedItem(subject, old.title(), studentsAt(subject), worked, targets);
    }

    private RemovedItem removedTask(Step old, TaskContent task, IdChanges<TaskContent> changes) {
        var subject = StepOrTaskId.ofTask(old.id(), task.id());
        List<RenameTarget> targets = changes.added().stream()
                .filter(other -> other.kind() == task.kind())
                .map(other -> new RenameTarget(other.id(), other.id(), changes.isLikely(task.id(), other.id())))
                .toList();
        return new RemovedItem(subject, old.title(), studentsAt(subject), List.of(), targets);
    }

    private int studentsAt(StepOrTaskId subject) {
        return students.getOrDefault(subject, 0);
    }

    private boolean stepHasWork(String step) {
        return students.containsKey(StepOrTaskId.ofStep(step));
    }

    private Predicate<String> taskHasWork(String step) {
        return task -> students.containsKey(StepOrTaskId.ofTask(step, task));
    }
}
