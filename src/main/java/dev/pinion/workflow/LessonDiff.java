package dev.pinion.workflow;

import static java.util.Objects.requireNonNull;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** A lesson before and after an edit, and what the teacher has said was only renamed. A task is named by its step's old id. */
final class LessonDiff {
    private final Revision before;
    private final Lesson after;
    private final Map<StepOrTaskId, Integer> students;
    private final Function<String, List<StepContent>> stored;
    private final List<IdRename> renames;
    private final HiddenWork hidden;
    private final List<HiddenWork.Item<TaskContent>> hiddenTasks;
    private final IdChanges<StepContent> steps;
    private final List<QuestionMove> moves;

    /** By the id of each new step. The questions that move are left out. */
    private final Map<String, IdChanges<TaskContent>> tasks = new HashMap<>();

    /**
     * @param students has a key for all that has work
     * @param stored gives the steps of an earlier revision by its hash
     */
    LessonDiff(
            Revision before,
            Lesson after,
            Map<StepOrTaskId, Integer> students,
            Function<String, List<StepContent>> stored,
            List<IdRename> renames) {
        this.before = before;
        this.after = after;
        this.students = students;
        this.stored = stored;
        this.renames = renames;
        hidden = new HiddenWork(students.keySet(), stored);
        hiddenTasks = hidden.tasks();
        steps = IdChanges.between(
                StepContent.of(before.lesson(), this::hiddenTasksOf),
                StepContent.of(after, step -> List.of()),
                students.keySet().stream().map(StepOrTaskId::step).collect(toSet()),
                hidden.steps(),
                (item, now) -> item.content().mayReturnAs(now));
        moves = QuestionMoves.between(oldSteps(), after.steps(), this::successor, steps::isLikely);
        after.steps().forEach(now -> tasks.put(now.id(), taskChanges(now)));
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
        boolean stays = subject.task().isEmpty()
                ? !steps.isGone(subject.id())
                : !leaves(subject.step(), subject.id())
                        && tasksOfOld(subject.step())
                                .filter(changes -> !changes.isGone(subject.id()))
                                .isPresent();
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
        return new LessonDiff(before, after, students, stored, List.copyOf(more));
    }

    /** The steps that are new: neither an old one under another id, nor made of questions from others. */
    List<Step> addedSteps() {
        return after.steps().stream()
                .filter(step -> predecessor(step).isEmpty() && !isFilledByMoves(step))
                .toList();
    }

    /** Where the work is stored that a new step will show. Empty if it begins with none. */
    Optional<String> storedId(Step now) {
        return predecessor(now)
                .map(Step::id)
                .or(() -> steps.isAdded(now.id()) ? returning(now).map(StepOrTaskId::step) : Optional.of(now.id()));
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
            tasksOfOld(old.id())
                    .ifPresent(changes ->
                            changes.gone().forEach(task -> removedItems.add(removedTask(old, task, changes))));
        }
        return removedItems;
    }

    /** The hidden work on what comes back. The tasks of a step that comes back are not listed. */
    List<ReturningWork> returningWork() {
        var found = new ArrayList<ReturningWork>();
        for (Step now : after.steps()) {
            StepOrTaskId step = steps.returning().get(now.id());
            if (step != null && !isFilledByMoves(now)) {
                found.add(new ReturningWork(
                        now.title(),
                        Optional.empty(),
                        studentsAt(step),
                        returning(now).isPresent()));
            }
            if (returning(now).isEmpty()) {
                new TreeMap<>(tasksOfNew(now).returning())
                        .forEach((task, work) -> found.add(new ReturningWork(
                                now.title(), Optional.of(task), studentsAt(work), !isRenameTarget(now, task))));
            }
        }
        return found;
    }

    /** Completes the chosen renames. Work on what is gone is hidden, so that it credits nothing else that takes the id. */
    ProgressMoves progressMoves() {
        var all = new ArrayList<>(renames);
        removed().forEach(subject -> all.add(new IdRename(subject, hidden.idFor(subject, before))));
        var questions = new LinkedHashMap<StepOrTaskId, QuestionMove>();
        moves.forEach(move -> questions.put(move.from(), move));
        for (Step now : after.steps()) {
            returning(now).ifPresent(step -> all.add(new IdRename(step, now.id())));
            tasksOfNew(now).returning().forEach((task, work) -> {
                if (isRenameTarget(now, task)) {
                    return;
                }
                if (isStoredAt(work, now)) {
                    all.add(new IdRename(work, task));
                } else {
                    questions.putIfAbsent(work, new QuestionMove(work, StepOrTaskId.ofTask(now.id(), task)));
                }
            });
        }
        return new ProgressMoves(before, all, List.copyOf(questions.values()));
    }

    /** The steps and tasks whose work must leave its id, and has no other to go to. */
    private List<StepOrTaskId> removed() {
        var removed = new ArrayList<StepOrTaskId>();
        for (Step old : oldSteps()) {
            removed.add(StepOrTaskId.ofStep(old.id()));
            old.tasks().forEach(task -> removed.add(StepOrTaskId.ofTask(old.id(), task.id())));
        }
        removed.removeIf(subject -> idAfter(subject).isPresent());
        steps.displaced().forEach(id -> removed.add(StepOrTaskId.ofStep(id)));
        for (Step now : after.steps()) {
            storedId(now)
                    .ifPresent(step ->
                            tasksOfNew(now).displaced().forEach(id -> removed.add(StepOrTaskId.ofTask(step, id))));
        }
        return removed;
    }

    private IdChanges<TaskContent> taskChanges(Step now) {
        List<TaskContent> staying = predecessor(now).stream()
                .flatMap(old -> TaskContent.of(old).stream().filter(task -> !leaves(old.id(), task.id())))
                .toList();
        return IdChanges.between(
                staying,
                TaskContent.of(now).stream()
                        .filter(task -> !arrives(now.id(), task.id()))
                        .toList(),
                storedId(now).map(this::workedOn).orElse(Set.of()),
                hiddenTasks,
                (item, task) -> isStoredAt(item.storedAs(), now)
                        ? item.content().resembles(task)
                        : !task.needsScene() && item.content().isPlainly(task));
    }

    private Optional<Step> predecessor(Step now) {
        return oldSteps().stream()
                .filter(old -> idAfter(StepOrTaskId.ofStep(old.id())).equals(Optional.of(now.id())))
                .findFirst();
    }

    /** The hidden step that a new one brings back. */
    private Optional<StepOrTaskId> returning(Step now) {
        return Optional.ofNullable(steps.returning().get(now.id()))
                .filter(step -> predecessor(now).isEmpty() && !isFilledByMoves(now));
    }

    private boolean isStoredAt(StepOrTaskId task, Step now) {
        return storedId(now).equals(Optional.of(task.step()));
    }

    private boolean isRenameTarget(Step now, String task) {
        return renames.stream()
                .anyMatch(rename -> rename.from().task().isPresent()
                        && isStoredAt(rename.from(), now)
                        && rename.to().equals(task));
    }

    private Optional<IdChanges<TaskContent>> tasksOfOld(String step) {
        return idAfter(StepOrTaskId.ofStep(step)).map(tasks::get);
    }

    private IdChanges<TaskContent> tasksOfNew(Step now) {
        return requireNonNull(tasks.get(now.id()));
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

    private boolean isFilledByMoves(Step now) {
        return allTasks(now, this::arrives);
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

    /** Without the questions that leave it. */
    private Set<String> workedOn(String step) {
        return students.keySet().stream()
                .filter(work -> work.step().equals(step))
                .flatMap(work -> work.task().stream())
                .filter(task -> !leaves(step, task))
                .collect(toSet());
    }

    private List<TaskContent> hiddenTasksOf(String step) {
        return hiddenTasks.stream()
                .filter(item -> item.storedAs().step().equals(step))
                .map(HiddenWork.Item::content)
                .toList();
    }
}
