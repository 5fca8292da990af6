package dev.pinion.ui.learn;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.progress.Help;
import dev.pinion.progress.Questions;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.Toasts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/**
 * One student at one step, as the parts of the page share it. They act through it and show only what it reads back
 * from the database, so a click, a reload and a push from another tab all lead to the same page.
 *
 * <p>An act that is refused, as from a page that is out of date, shows the reason and returns false or nothing.
 */
final class StepModel {
    @Component
    record Services(StudentProgress progress, Questions questions, Help help) {}

    private final Services services;
    private final Account student;
    private final StepRef stepRef;
    private final List<Consumer<StepProgress>> watchers = new ArrayList<>();
    private StepProgress work;

    StepModel(Services services, Account student, StepRef stepRef) {
        this.services = services;
        this.student = student;
        this.stepRef = stepRef;
        work = services.progress().open(student, stepRef);
    }

    StepRef stepRef() {
        return stepRef;
    }

    StepProgress work() {
        return work;
    }

    /** The prose with this student's numbers in it. */
    ProseView view(Prose prose) {
        return new ProseView(prose, work.variant());
    }

    /** Calls the watcher now, and after each change. */
    void watch(Consumer<StepProgress> watcher) {
        watchers.add(watcher);
        watcher.accept(work);
    }

    void refresh() {
        work = services.progress().read(student, stepRef);
        List.copyOf(watchers).forEach(watcher -> watcher.accept(work));
    }

    Optional<Mark> answer(Question question, String response) {
        return actAndGet(() -> services.questions().answer(student, stepRef, question.id(), response));
    }

    boolean nextHint(Task task) {
        return act(() -> services.help().nextHint(student, stepRef, task.id()));
    }

    boolean showAnswer(Question question) {
        return act(() -> services.help().showAnswer(student, stepRef, question.id()));
    }

    boolean showSolution() {
        return act(() -> services.help().showSolution(student, stepRef));
    }

    boolean complete() {
        return act(() -> services.progress().complete(student, stepRef));
    }

    private boolean act(Runnable act) {
        return actAndGet(() -> {
                    act.run();
                    return true;
                })
                .isPresent();
    }

    private <T> Optional<T> actAndGet(Supplier<T> act) {
        try {
            T result = act.get();
            refresh();
            return Optional.of(result);
        } catch (RefusedException refused) {
            Toasts.refusal(refused.getMessage());
            return Optional.empty();
        }
    }
}
