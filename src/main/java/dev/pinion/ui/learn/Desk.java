package dev.pinion.ui.learn;

import dev.pinion.catalog.Place;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Task;
import dev.pinion.progress.Help;
import dev.pinion.progress.Progress;
import dev.pinion.progress.Questions;
import dev.pinion.progress.RefusedException;
import dev.pinion.progress.StepProgress;
import dev.pinion.school.Account;
import dev.pinion.ui.Notices;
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
final class Desk {
    @Component
    record Services(Progress progress, Questions questions, Help help) {}

    private final Services services;
    private final Account student;
    private final Place place;
    private final List<Consumer<StepProgress>> watchers = new ArrayList<>();
    private StepProgress work;

    Desk(Services services, Account student, Place place) {
        this.services = services;
        this.student = student;
        this.place = place;
        work = services.progress().open(student, place);
    }

    Place place() {
        return place;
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
        work = services.progress().read(student, place);
        List.copyOf(watchers).forEach(watcher -> watcher.accept(work));
    }

    Optional<Mark> answer(Question question, String response) {
        return actAndGet(() -> services.questions().answer(student, place, question.id(), response));
    }

    boolean nextHint(Task task) {
        return act(() -> services.help().nextHint(student, place, task.id()));
    }

    boolean showAnswer(Question question) {
        return act(() -> services.help().showAnswer(student, place, question.id()));
    }

    boolean showSolution() {
        return act(() -> services.help().showSolution(student, place));
    }

    boolean complete() {
        return act(() -> services.progress().complete(student, place));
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
            Notices.refusal(String.valueOf(refused.getMessage()));
            return Optional.empty();
        }
    }
}
