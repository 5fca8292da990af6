package dev.pinion.ui.learn;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.progress.MeasuredPoint;
import dev.pinion.progress.Pacing;
import dev.pinion.progress.SavedCode;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import dev.pinion.ui.Toasts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One student at one step, as the parts of the page share it. They act through it and show only what is committed, so a
 * click, a reload and a change in another tab all lead to the same page.
 *
 * <p>An act that is refused, as from a page that is out of date, shows the reason and returns false or nothing.
 */
final class StepModel {
    private final StudentProgress service;
    private final Account student;
    private final StepRef stepRef;
    private final List<Consumer<StepProgress>> watchers = new ArrayList<>();
    private StepProgress progress;
    private Pacing pacing;

    StepModel(StudentProgress service, Account student, StepRef stepRef) {
        this.service = service;
        this.student = student;
        this.stepRef = stepRef;
        progress = service.open(student, stepRef);
        pacing = service.pacing(student);
    }

    StepRef stepRef() {
        return stepRef;
    }

    StepProgress progress() {
        return progress;
    }

    /** The prose with this student's numbers in it. */
    ProseView view(Prose prose) {
        return new ProseView(prose, progress.variant());
    }

    /** The prose with the numbers that this student has for one task. */
    ProseView view(Prose prose, Task task) {
        return new ProseView(prose, variantOf(task));
    }

    Variant variantOf(Task task) {
        return stepRef.step().variant(progress.seedOf(task.id()));
    }

    /** Calls the watcher now, and after each change. */
    void watch(Consumer<StepProgress> watcher) {
        watchers.add(watcher);
        watcher.accept(progress);
    }

    /** For a page that is about to be built again. */
    void dropWatchers() {
        watchers.clear();
    }

    Pacing pacing() {
        return pacing;
    }

    List<MeasuredPoint> points() {
        return service.points(student, stepRef);
    }

    /** Names this student's step, and so its playground, among all that a browser may have shown. */
    String key() {
        return String.join(
                "/",
                String.valueOf(student.id()),
                stepRef.lesson().id(),
                stepRef.step().id());
    }

    String key(Question question) {
        return key() + "/" + question.id();
    }

    SavedCode code() {
        return service.code(student, stepRef);
    }

    void saveCode(String code, List<String> seen) {
        write(() -> service.saveCode(student, stepRef, code, seen));
    }

    void settleSpareCode(String spare, boolean use) {
        write(() -> service.settleSpareCode(student, stepRef, spare, use));
    }

    void saveDraft(Question question, String response, List<String> seen) {
        write(() -> service.saveDraft(student, stepRef, question.id(), response, seen));
    }

    void refresh() {
        pacing = service.pacing(student);
        update(service.read(student, stepRef));
    }

    Optional<Mark> answer(Question question, String response, Map<String, Setting> shown) {
        return unlessRefused(() -> service.answer(student, stepRef, question.id(), response, shown))
                .map(answered -> {
                    update(answered.progress());
                    return answered.mark();
                });
    }

    boolean nextHint(Task task) {
        return write(() -> service.nextHint(student, stepRef, task.id()));
    }

    boolean showAnswer(Question question) {
        return write(() -> service.showAnswer(student, stepRef, question.id()));
    }

    boolean showSolution(Task goal) {
        return write(() -> service.showSolution(student, stepRef, goal.id()));
    }

    boolean tryAlone() {
        return write(() -> service.tryAlone(student, stepRef));
    }

    boolean complete() {
        return write(() -> service.complete(student, stepRef));
    }

    private boolean write(Supplier<StepProgress> write) {
        Optional<StepProgress> committed = unlessRefused(write);
        committed.ifPresent(this::update);
        return committed.isPresent();
    }

    private void update(StepProgress now) {
        progress = now;
        for (Consumer<StepProgress> watcher : List.copyOf(watchers)) {
            // An earlier one may have built the page again.
            if (watchers.contains(watcher)) {
                watcher.accept(now);
            }
        }
    }

    private static <T> Optional<T> unlessRefused(Supplier<T> act) {
        Toasts.clearProblem();
        try {
            return Optional.of(act.get());
        } catch (RefusedException refused) {
            Toasts.refusal(refused.getMessage());
            return Optional.empty();
        }
    }
}
