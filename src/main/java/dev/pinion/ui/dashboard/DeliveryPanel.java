package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.pinion.account.Account;
import dev.pinion.connect.Connection;
import dev.pinion.connect.course.LinkedClasses;
import dev.pinion.connect.course.ScoreDelivery;
import dev.pinion.report.score.ClassScores;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** What has gone to the LMS for each link to a lesson, and what is waiting and why. */
final class DeliveryPanel extends Section {
    private static final int MAX_NAMES = 5;

    private final LinkedClasses linked;
    private final long classId;
    private final Runnable changed;

    DeliveryPanel(LinkedClasses linked, long classId, Runnable changed) {
        this.linked = linked;
        this.classId = classId;
        this.changed = changed;
        addClassName("dash-panel");
    }

    void show(Connection lms, List<LinkedClasses.Link> links, ClassScores scores) {
        removeAll();
        add(new H2("Scores for " + lms.name()));
        if (!lms.active()) {
            add(alert("An admin has switched the connection off. Scores wait until it is on again."));
        }
        if (links.isEmpty()) {
            add(note("Nothing is sent for this lesson. Add it to the course in " + lms.name()
                    + ", and open that link once."));
        }
        links.forEach(link -> add(link(lms, link, scores)));
    }

    private Component link(Connection lms, LinkedClasses.Link link, ClassScores scores) {
        Div box = styled(new Div(new H3(link.title())), "grades-link");
        Div tools = Elements.actions();
        switch (link.column()) {
            case IMPOSSIBLE ->
                box.add(note(
                        lms.name() + " takes no scores for this link. Add the lesson there as a graded assignment."));
            case MISSING -> {
                box.add(note(
                        "This link has no column in the gradebook of " + lms.name() + ", so nothing is sent for it."));
                tools.add(act("Add a column", link, () -> linked.addColumn(CurrentUser.get(), classId, link.id())));
            }
            case PRESENT, COMING -> {
                box.add(Elements.announced(new Paragraph(tally(link))));
                problems(link, scores).forEach(problem -> box.add(alert(problem)));
                if (link.deliveries().values().stream().anyMatch(ScoreDelivery.Held.class::isInstance)) {
                    box.add(
                            alert(
                                    "Some scores fell after nobody had opened this course for 30 days. They are held, in case its grades are final. Send again sends them."));
                }
                tools.add(act("Send again", link, () -> linked.sendAgain(CurrentUser.get(), classId, link.id())));
            }
        }
        tools.add(Buttons.rowButton(
                "Forget this link",
                link.title(),
                () -> Dialogs.confirm(
                        "Forget this link?",
                        "Do this if it was deleted in " + lms.name()
                                + ". Scores here stay. If anyone opens it again, it comes back.",
                        "Forget",
                        () -> {
                            linked.forget(CurrentUser.get(), classId, link.id());
                            changed.run();
                        })));
        box.add(tools);
        return box;
    }

    private Button act(String label, LinkedClasses.Link link, Runnable action) {
        Button button = Buttons.button(label, () -> {
            action.run();
            changed.run();
        });
        button.setAriaLabel(label + ": " + link.title());
        return button;
    }

    private static String tally(LinkedClasses.Link link) {
        long sent = link.deliveries().values().stream()
                .filter(ScoreDelivery.Sent.class::isInstance)
                .count();
        long waiting = link.deliveries().values().stream()
                .filter(delivery -> delivery instanceof ScoreDelivery.Waiting || delivery instanceof ScoreDelivery.Held)
                .count();
        return sent + " sent, " + waiting + " waiting, " + (link.deliveries().size() - sent - waiting)
                + " with no score yet."
                + (link.column() == LinkedClasses.Column.COMING ? " The column appears with the first score." : "");
    }

    /** One line for each reason, with whom it holds up. */
    private static List<String> problems(LinkedClasses.Link link, ClassScores scores) {
        var held = new TreeMap<String, List<String>>();
        var nextTries = new HashMap<String, Instant>();
        for (ClassScores.Row row : scores.rows()) {
            Account student = row.student().account();
            if (link.deliveries().get(student.id()) instanceof ScoreDelivery.Waiting waiting) {
                waiting.problem().ifPresent(problem -> {
                    held.computeIfAbsent(problem.reason(), reason -> new ArrayList<>())
                            .add(student.displayName());
                    nextTries.merge(
                            problem.reason(), problem.nextTry(), BinaryOperator.minBy(Comparator.naturalOrder()));
                });
            }
        }
        return held.entrySet().stream()
                .map(reason -> "%s: %s Next try: %s."
                        .formatted(
                                reason.getValue().size() > MAX_NAMES
                                        ? Elements.count(reason.getValue().size(), "student")
                                        : String.join(", ", reason.getValue()),
                                reason.getKey(),
                                Formats.recent(requireNonNull(nextTries.get(reason.getKey())))))
                .toList();
    }

    private static Paragraph alert(String text) {
        return styled(new Paragraph(text), "dash-alert");
    }
}
