package dev.pinion.ui.studio;

import static dev.pinion.ui.studio.Pieces.note;
import static dev.pinion.ui.studio.Pieces.styled;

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
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.radiobutton.RadioGroupVariant;
import dev.pinion.catalog.Publisher;
import dev.pinion.progress.Rename;
import dev.pinion.progress.Subject;
import dev.pinion.workflow.EditImpact;
import dev.pinion.workflow.Loss;
import dev.pinion.workflow.Recheck;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What publishing would do to students' progress, with the choice of taking what is gone as renamed. */
final class ImpactPanel extends Section {
    private static final Logger LOG = LoggerFactory.getLogger(ImpactPanel.class);
    private static final Loss.Heir REMOVED = new Loss.Heir("", "", false);

    private final EditImpact impact;
    private final Publisher.Review review;
    private final Map<Subject, Loss.Heir> choices = new HashMap<>();
    private final Map<Loss, Component> rows = new HashMap<>();
    private final Div losses = new Div();
    private final Div passes = new Div();

    /** Counts the replays that were asked for. Only the latest is wanted. */
    private final AtomicInteger round = new AtomicInteger();

    ImpactPanel(EditImpact impact, Publisher.Review review) {
        this.impact = impact;
        this.review = review;
        addClassName("studio-impact");
        passes.getElement().setAttribute("role", "status");
        add(new H3("Students’ progress"), losses, passes, note("Nothing that a student has earned is taken away."));
        setVisible(impact.concernsStudents(review));
    }

    List<Rename> renames() {
        return choices.entrySet().stream()
                .filter(choice -> !choice.getValue().equals(REMOVED))
                .map(choice -> new Rename(choice.getKey(), choice.getValue().id()))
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
        // A step's likely heir comes first, as it decides which of the step's tasks are gone.
        impact.losses(review, renames()).forEach(this::suggest);
        List<Loss> found = impact.losses(review, renames());
        found.forEach(this::suggest);

        // Rows that stay are left in place, so that the one just used keeps the focus.
        removeRows(loss -> !found.contains(loss));
        for (int i = 0; i < found.size(); i++) {
            if (!rows.containsKey(found.get(i))) {
                losses.addComponentAtIndex(i, rows.computeIfAbsent(found.get(i), this::row));
            }
        }
        replay();
    }

    private void suggest(Loss loss) {
        choices.putIfAbsent(loss.subject(), loss.likelyHeir().orElse(REMOVED));
    }

    private Component row(Loss loss) {
        String who = count(loss.students(), "student has", "students have");
        String news = loss.subject()
                .task()
                .map(task -> "The task “%s” is gone from “%s”. %s worked on it.".formatted(task, loss.stepTitle(), who))
                .orElseGet(() -> "The step “%s” (#%s) is gone. %s opened it%s."
                        .formatted(
                                loss.stepTitle(),
                                loss.subject().step(),
                                who,
                                loss.tasks().isEmpty()
                                        ? ""
                                        : ", with work on “" + String.join("”, “", loss.tasks()) + "”"));
        Div row = styled(new Div(new Paragraph(news)), "studio-loss");
        row.add(
                loss.heirs().isEmpty()
                        ? note("Their work stays stored, and shows again if it comes back.")
                        : choice(loss));
        return row;
    }

    private Component choice(Loss loss) {
        var options = new RadioButtonGroup<Loss.Heir>();
        options.addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        options.setAriaLabel(
                "What became of “%s”".formatted(loss.subject().task().orElse(loss.stepTitle())));
        options.setItems(
                Stream.concat(loss.heirs().stream(), Stream.of(REMOVED)).toList());
        options.setItemLabelGenerator(heir -> heir.equals(REMOVED)
                ? "Removed: hide their work"
                : "Renamed to “%s”%s: keep their work"
                        .formatted(heir.label(), loss.subject().task().isEmpty() ? " (#" + heir.id() + ")" : ""));
        options.setValue(choices.get(loss.subject()));
        options.addValueChangeListener(change -> {
            if (loss.subject().task().isEmpty()) {
                forgetTasksOf(loss.subject().step());
            }
            choices.put(loss.subject(), change.getValue());
            refresh();
        });
        return options;
    }

    private void forgetTasksOf(String step) {
        choices.keySet().removeIf(subject -> subject.step().equals(step));
        removeRows(loss ->
                loss.subject().step().equals(step) && loss.subject().task().isPresent());
    }

    private void removeRows(Predicate<Loss> stale) {
        rows.keySet().stream().filter(stale).toList().forEach(loss -> losses.remove(rows.remove(loss)));
    }

    private void replay() {
        int mine = round.incrementAndGet();
        List<Rename> renames = renames();
        say("Replaying past passes on the new text…");
        Consumer<Runnable> show = UI.getCurrent()
                .accessLater(
                        change -> {
                            if (round.get() == mine) {
                                change.run();
                            }
                        },
                        () -> {});
        Studio.CHECKS.execute(() -> {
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
            say("There are no past passes to replay.");
        } else {
            say("%s of %s would no longer pass."
                    .formatted(failing == 0 ? "None" : failing, count(tried, "past pass", "past passes")));
        }
        if (failing > 0) {
            passes.addClassName("studio-loss");
            passes.add(new UnorderedList(rechecks.stream()
                    .filter(task -> task.failing() > 0)
                    .map(task -> new ListItem("%d of %d for “%s” in “%s”"
                            .formatted(task.failing(), task.tried(), task.taskId(), task.stepTitle())))
                    .toArray(ListItem[]::new)));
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
