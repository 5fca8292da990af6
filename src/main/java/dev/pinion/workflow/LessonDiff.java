package dev.pinion.workflow;

import static java.util.stream.Collectors.toSet;

import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.progress.IdRename;
import dev.pinion.progress.ProgressMoves;
import dev.pinion.progress.QuestionMove;
import dev.pinion.progress.StepOrTaskId;
import dev.pinion.workflow.RemovedItem.RenameTarget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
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
    private final List<QuestionMove> moves;

    /** By the old id of each step that goes on. The questions that move are left out. */
    private final Map<String, IdChanges<TaskContent>> tasks = new HashMap<>();

    /** @param students has a key for all that has work */
    LessonDiff(Revision before, Lesson after, Map<StepOrTaskId, Integer> students, List<IdRename> renames) {
        this.before = before;
        this.after = after;
        this.students = students;
        this.renames = renames;
        steps = IdChanges.between(
                StepContent.of(before.lesson(), this::workedOn),
                StepContent.of(after, step -> Set.of()),
                students.keySet().stream().map(StepOrTaskId::step).collect(toSet()));
        moves = QuestionMoves.between(oldSteps(), after.steps(), this::successor, steps::isLikely);
        oldSteps().forEach(old -> successor(old).ifPresent(now -> tasks.put(old.id(), taskChanges(old, now))));
    }

    List<Step> oldSteps() {
        return before.lesson().steps();
    }

    List<QuestionMove> movedQuestions() {
        return moves;
    }

    Optional<Step> successor(Step old) {
        return idAfter(StepOrTaskId.ofStep(old.id())).flatMap(after::step);
    }

    /** Empty for what the edit removes, or moves to another step. */
    Optional<String> idAfter(StepOrTaskId subject) {
        IdChanges<?> changes = subject.task().isPresent() ? tasks.get(subject.step()) : steps;
        boolean stays = changes != null
                && !changes.isGone(subject.id())
                && (subject.task().isEmpty() || !leaves(subject.step(), subject.id()));
        return renames.stream()
                .filter(rename -> rename.from().equals(subject))
                .map(IdRename::to)
                .findFirst()
                .or(() -> stays ? Optional.of(subject.id()) : Optional.empty());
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

    /** The steps that are new: neither an old one under another id, nor made of questions from others. */
    List<Step> addedSteps() {
        List<Step> kept =
                oldSteps().stream().flatMap(old -> successor(old).stream()).toList();
        return after.steps().stream()
                .filter(step -> !kept.contains(step) && !isFilledByMoves(step.id()))
                .toList();
    }

    /** Where the work is stored that an added step will show. Empty if it begins with none. */
    Optional<String> storedId(Step added) {
        boolean fresh = steps.added().stream().anyMatch(step -> step.id().equals(added.id()));
        return fresh ? steps.returning(added.id()) : Optional.of(added.id());
    }

    /**
     * In the old lesson's order. A renamed step is still listed, and is followed by the tasks that it has lost. Those
     * with no work are listed too, since a page that shows the old revision may yet store some.
     */
    List<RemovedItem> removedItems() {
        var removedItems = new ArrayList<RemovedItem>();
        for (Step old : oldSteps()) {
            boolean joined = successor(old).isEmpty() && allTasks(old, this::leaves);
            if (steps.isGone(old.id()) && !joined) {
                removedItems.add(removedStep(old));
            }
            Optional.ofNullable(tasks.get(old.id()))
                    .ifPresent(changes ->
                            changes.gone().forEach(task -> removedItems.add(removedTask(old, task, changes))));
        }
        return removedItems;
    }

    ProgressMoves progressMoves() {
        var all = new ArrayList<>(completed(steps, StepOrTaskId::ofStep, List.of(), this::isFilledByMoves));
        for (Step old : oldSteps()) {
            List<TaskContent> leaving = TaskContent.of(old).stream()
                    .filter(task -> leaves(old.id(), task.id()))
                    .toList();
            Optional.ofNullable(tasks.get(old.id()))
                    .ifPresent(changes -> all.addAll(
                            completed(changes, id -> StepOrTaskId.ofTask(old.id(), id), leaving, id -> false)));
        }
        return new ProgressMoves(before, all, moves);
    }

    private <T extends Content<T>> List<IdRename> completed(
            IdChanges<T> changes, Function<String, StepOrTaskId> subject, List<T> leaving, Predicate<String> filled) {
        Map<String, String> chosen = renames.stream()
                .filter(rename ->
                        rename.from().equals(subject.apply(rename.from().id())))
                .collect(Collectors.toMap(rename -> rename.from().id(), IdRename::to));
        return changes.withHiddenWork(chosen, leaving, filled).entrySet().stream()
                .map(rename -> new IdRename(subject.apply(rename.getKey()), rename.getValue()))
                .toList();
    }

    private IdChanges<TaskContent> taskChanges(Step old, Step now) {
        return IdChanges.between(
                TaskContent.of(old).stream()
                        .filter(task -> !leaves(old.id(), task.id()))
                        .toList(),
                TaskContent.of(now).stream()
                        .filter(task -> !arrives(now.id(), task.id()))
                        .toList(),
                workedOn(old.id()).stream()
                        .filter(task -> !leaves(old.id(), task))
                        .collect(toSet()));
    }

    private RemovedItem removedStep(Step old) {
        var subject = StepOrTaskId.ofStep(old.id());
        List<String> worked = old.tasks().stream()
                .map(Task::id)
                .filter(task -> studentsAt(StepOrTaskId.ofTask(old.id(), task)) > 0 && !leaves(old.id(), task))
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

    private boolean isFilledByMoves(String newStep) {
        return allTasks(after.step(newStep).orElseThrow(), this::arrives);
    }

    private boolean leaves(String oldStep, String task) {
        return moves.stream().anyMatch(move -> move.from().equals(StepOrTaskId.ofTask(oldStep, task)));
    }

    private boolean arrives(String newStep, String task) {
        return moves.stream().anyMatch(move -> move.to().equals(StepOrTaskId.ofTask(newStep, task)));
    }

    /** False for a step with none. */
    private static boolean allTasks(Step step, BiPredicate<String, String> test) {
        return !step.tasks().isEmpty() && step.tasks().stream().allMatch(task -> test.test(step.id(), task.id()));
    }

    private int studentsAt(StepOrTaskId subject) {
        return students.getOrDefault(subject, 0);
    }

    private Set<String> workedOn(String step) {
        return students.keySet().stream()
                .filter(work -> work.step().equals(step))
                .flatMap(work -> work.task().stream())
                .collect(toSet());
    }
}
