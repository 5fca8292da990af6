package dev.pinion.ui.studio;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.studio.RemovedItemRow.REMOVED;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.DetachEvent;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.catalog.Publisher;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.IdRename;
import dev.pinion.progress.QuestionMove;
import dev.pinion.progress.StepOrTaskId;
import dev.pinion.workflow.AddedSteps;
import dev.pinion.workflow.EditImpact;
import dev.pinion.workflow.Recheck;
import dev.pinion.workflow.RemovedItem;
import dev.pinion.workflow.ReturningWork;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What publishing would do to students' progress, with the choice of taking what is gone as renamed. */
final class ImpactPanel extends Section {
    private static final Logger LOG = LoggerFactory.getLogger(ImpactPanel.class);

    private final EditImpact impact;
    private final Publisher.Review review;
    private final Map<StepOrTaskId, String> choices = new HashMap<>();
    private final Map<RemovedItem, Component> rows = new HashMap<>();
    private final Div removedItems = new Div();
    private final Div movedQuestions = new Div();
    private final Div returningWork = new Div();
    private final Div addedSteps = new Div();
    private final Div passes = new Div();

    /** Counts the replays that were asked for. Only the latest is wanted. */
    private final AtomicInteger round = new AtomicInteger();

    ImpactPanel(EditImpact impact, Publisher.Review review) {
        this.impact = impact;
        this.review = review;
        addClassName("studio-impact");
        passes.getElement().setAttribute("role", "status");
        add(
                new H3("Students’ progress"),
                note("Adding a step, or removing a step or a task, can change their scores."),
                removedItems,
                movedQuestions,
                returningWork,
                addedSteps,
                passes);
        setVisible(impact.concernsStudents(review) || !removedItems().isEmpty());
    }

    List<IdRename> renames() {
        return choices.entrySet().stream()
                .filter(choice -> !choice.getValue().equals(REMOVED))
                .map(choice -> new IdRename(choice.getKey(), choice.getValue()))
                .toList();
    }

    @Override
    protected void onAttach(AttachEvent event) {
        if (isVisible()) {
            refresh();
        }
    }

    @Override
    protected void onDetach(DetachEvent event) {
        round.incrementAndGet();
    }

    private void refresh() {
        // A step's likely rename target comes first, as it decides which of the step's tasks are gone.
        removedItems().forEach(this::suggest);
        List<RemovedItem> found = removedItems();
        found.forEach(this::suggest);

        // Rows that stay are left in place, so that the one just used keeps the focus.
        removeRows(removed -> !found.contains(removed));
        for (int i = 0; i < found.size(); i++) {
            if (!rows.containsKey(found.get(i))) {
                removedItems.addComponentAtIndex(i, rows.computeIfAbsent(found.get(i), this::row));
            }
        }
        showMoves(impact.movedQuestions(review, renames()));
        showReturningWork(impact.returningWork(review, renames()));
        showAddedSteps(impact.addedSteps(review, renames()));
        replay();
    }

    /** Those about which there is something to say or to choose. */
    private List<RemovedItem> removedItems() {
        return impact.removedItems(review, renames()).stream()
                .filter(removed -> removed.students() > 0 || !removed.targets().isEmpty())
                .toList();
    }

    private void showMoves(List<QuestionMove> moves) {
        movedQuestions.removeAll();
        for (QuestionMove move : moves) {
            StepRef to = review.revision()
                    .flatMap(revision -> revision.stepRef(move.to().step()))
                    .orElseThrow();
            movedQuestions.add(new Paragraph("The question “%s” has moved to “%s”, and students’ answers go with it."
                    .formatted(move.to().id(), to.step().title())));
        }
    }

    private void showReturningWork(List<ReturningWork> found) {
        returningWork.removeAll();
        for (ReturningWork work : found) {
            returningWork.add(new Paragraph("%s“%s” was removed earlier. The work that %s did on it %s."
                    .formatted(
                            work.task().map(task -> "“" + task + "” of ").orElse(""),
                            work.stepTitle(),
                            count(work.students(), "student", "students"),
                            work.shown() ? "comes back" : "comes back only if nothing is renamed to it")));
        }
    }

    private void showAddedSteps(AddedSteps added) {
        addedSteps.removeAll();
        addedSteps.setClassName("studio-loss", added.reopenedFor() > 0);
        if (!added.titles().isEmpty()) {
            addedSteps.add(new Paragraph("“%s” %s new, which reopens the lesson for %s."
                    .formatted(
                            String.join("”, “", added.titles()),
                            added.titles().size() == 1 ? "is" : "are",
                            added.reopenedFor() == 0
                                    ? "anyone who finishes it before you publish"
                                    : "the " + count(added.reopenedFor(), "student who has", "students who have")
                                            + " finished it")));
        }
    }

    private void suggest(RemovedItem removed) {
        choices.putIfAbsent(
                removed.subject(),
                removed.likelyTarget().map(RemovedItem.RenameTarget::id).orElse(REMOVED));
    }

    private Component row(RemovedItem removed) {
        return new RemovedItemRow(
                removed, choices.getOrDefault(removed.subject(), REMOVED), target -> choose(removed.subject(), target));
    }

    /** Two cannot be renamed to one, so whichever had the target gets the one that this gives up. */
    private void choose(StepOrTaskId subject, String target) {
        String givenUp = choices.getOrDefault(subject, REMOVED);
        renames().stream()
                .filter(rival -> rival.from().withId(rival.to()).equals(subject.withId(target)))
                .forEach(rival -> {
                    set(rival.from(), givenUp);
                    removeRows(removed -> removed.subject().equals(rival.from()));
                });
        set(subject, target);
        refresh();
    }

    private void set(StepOrTaskId subject, String target) {
        if (subject.task().isEmpty()) {
            forgetTasksOf(subject.step());
        }
        choices.put(subject, target);
    }

    private void forgetTasksOf(String step) {
        choices.keySet().removeIf(subject -> subject.step().equals(step));
        removeRows(removed -> removed.subject().step().equals(step)
                && removed.subject().task().isPresent());
    }

    private void removeRows(Predicate<RemovedItem> stale) {
        rows.keySet().stream().filter(stale).toList().forEach(removed -> removedItems.remove(rows.remove(removed)));
    }

    private void replay() {
        int mine = round.incrementAndGet();
        List<IdRename> renames = renames();
        say("Replaying past passes on the new text…");
        Consumer<Runnable> show = UI.getCurrent()
                .accessLater(
                        change -> {
                            if (round.get() == mine) {
                                change.run();
                            }
                        },
                        () -> {});
        Thread.ofPlatform().name("studio-recheck").daemon().start(() -> {
            try {
                List<Recheck> rechecks = impact.recheck(review, renames, () -> round.get() == mine);
                show.accept(() -> report(rechecks));
            } catch (RuntimeException failure) {
                LOG.error("Past passes could not be replayed", failure);
                show.accept(() -> say("Past passes could not be replayed, because of a failure on the server."));
            }
        });
    }

    private void report(List<Recheck> rechecks) {
        int earned = rechecks.stream().mapToInt(Recheck::earned).sum();
        int tried = rechecks.stream().mapToInt(Recheck::tried).sum();
        int failing = rechecks.stream().mapToInt(Recheck::failing).sum();
        if (tried == 0) {
            say("This edit affects no past pass that could be replayed.");
        } else if (failing == 0) {
            say("Replayed on the new text, " + count(tried, "past pass still passes.", "past passes all still pass."));
        } else {
            say("%d of %s would no longer pass.".formatted(failing, count(tried, "past pass", "past passes")));
        }
        if (failing > 0) {
            passes.addClassName("studio-loss");
            passes.add(
                    new UnorderedList(rechecks.stream()
                            .filter(task -> task.failing() > 0)
                            .map(task -> new ListItem("%d of %d for “%s” in “%s”"
                                    .formatted(task.failing(), task.tried(), task.taskId(), task.stepTitle())))
                            .toArray(ListItem[]::new)),
                    note("Those students keep what they earned."));
        }
        if (tried < earned) {
            passes.add(note(count(earned - tried, "more was", "more were")
                    + " not tried: only the latest are replayed, and an option that was reworded cannot be compared."));
        }
    }

    private void say(String news) {
        passes.removeAll();
        passes.removeClassName("studio-loss");
        passes.add(new Paragraph(news));
    }

    private static String count(int number, String one, String many) {
        return number + " " + (number == 1 ? one : many);
    }
}
