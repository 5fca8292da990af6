package dev.pinion.ui.liveclass;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import dev.pinion.catalog.StepRef;
import dev.pinion.report.AttemptOutcome;
import dev.pinion.report.projector.ClassAttempts;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import dev.pinion.ui.KeyedRows;
import dev.pinion.ui.dashboard.Formats;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Each student's latest attempts at a step. One opens its replay, from which it can be added to the comparison. */
final class AttemptChooser extends StepPanel {

    private static final int LATEST_SHOWN = 5;

    private record Row(long student, String name, List<ClassAttempts.Entry> attempts) {}

    private final Paragraph summary = note("");
    private final Button clear = Buttons.rowButton("Clear", "the comparison", this::clear);
    private final KeyedRows<Row, Component> rows = styled(new KeyedRows<>(this::view), "attempt-chooser");

    AttemptChooser(LiveClassServices services, long classId, StepRef stepRef, Audience audience) {
        super(services, classId, stepRef, audience);
        add(Elements.actions(summary, clear), rows);
    }

    /** Students come in the order of their first attempts, since the register's would tell who is who. */
    @Override
    void read() {
        List<ClassAttempts.Entry> all = services.attempts().at(CurrentUser.get(), classId, stepRef);
        Map<Long, String> names =
                audience.names() ? services.classes().memberNames(CurrentUser.get(), classId) : Map.of();
        var listed = new ArrayList<Row>();
        all.stream()
                .collect(Collectors.groupingBy(ClassAttempts.Entry::student, LinkedHashMap::new, Collectors.toList()))
                .forEach((student, own) -> listed.add(new Row(
                        student, names.getOrDefault(student, "Student " + (listed.size() + 1)), worthShowing(own))));
        rows.show(listed);
        clear.setVisible(all.stream().anyMatch(ClassAttempts.Entry::chosen));
        summary.setText(
                all.isEmpty()
                        ? "None yet. A run shows here once it has ended, met a goal or measured a point."
                        : "Watch an attempt to add it to the comparison, which has %d of at most %d."
                                .formatted(
                                        all.stream()
                                                .filter(ClassAttempts.Entry::chosen)
                                                .count(),
                                        ClassAttempts.MAX_CHOSEN));
    }

    private void clear() {
        services.attempts().at(CurrentUser.get(), classId, stepRef).stream()
                .filter(ClassAttempts.Entry::chosen)
                .forEach(attempt ->
                        services.attempts().choose(CurrentUser.get(), classId, stepRef, attempt.id(), false));
        read();
    }

    private static List<ClassAttempts.Entry> worthShowing(List<ClassAttempts.Entry> own) {
        Optional<ClassAttempts.Entry> firstPass = own.stream()
                .filter(attempt -> attempt.outcome() == AttemptOutcome.PASSED)
                .findFirst();
        return own.stream()
                .filter(attempt -> attempt.chosen()
                        || own.indexOf(attempt) >= own.size() - LATEST_SHOWN
                        || firstPass.equals(Optional.of(attempt)))
                .toList();
    }

    private Component view(Row row) {

        Div buttons = Elements.actions();
        for (ClassAttempts.Entry attempt : row.attempts()) {
            String verdict = attempt.outcome().label();
            Button button = Buttons.rowButton(
                    verdict + " " + Formats.recent(attempt.at()) + (attempt.chosen() ? ", chosen" : ""),
                    row.name(),
                    () -> replay(attempt.id()));
            button.getElement().setAttribute("data-verdict", verdict).setAttribute("data-chosen", attempt.chosen());
            buttons.add(button);
        }
        return new Div(new Span(row.name()), buttons);
    }
}
