package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import dev.pinion.account.Account;
import dev.pinion.classroom.Namesakes;
import dev.pinion.connect.course.LinkedClasses;
import dev.pinion.connect.course.ScoreDelivery;
import dev.pinion.progress.GradingRules;
import dev.pinion.report.score.ClassScores;
import dev.pinion.report.score.LessonScore;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.Elements;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A row for each student: their score, how it comes about, and whether the LMS has it. */
final class ScoreTable extends Div {
    private static final int MAX_SHOWN = 100;

    private final TextField search = PersonSearch.field();
    private final Div results = new Div();
    private final BiConsumer<Account, String> extend;

    private Runnable fill = () -> {};

    /** @param extend is given a student, and a name that no classmate has */
    ScoreTable(BiConsumer<Account, String> extend) {
        this.extend = extend;
        search.addValueChangeListener(change -> fill.run());
        add(search, results);
    }

    /** @param graded the LMS's links that have a column for scores */
    void show(ClassScores scores, List<LinkedClasses.Link> graded) {
        search.setVisible(scores.rows().size() > MAX_SHOWN || !search.isEmpty());
        fill = () -> fill(scores, graded);
        fill.run();
    }

    private void fill(ClassScores scores, List<LinkedClasses.Link> graded) {
        results.removeAll();
        if (scores.rows().isEmpty()) {
            results.add(note("Nobody is in this class yet."));
            return;
        }
        boolean dated = scores.rules().due().isPresent();
        var headings = new ArrayList<>(List.of("Student", "Score", "Earned", "Assisted"));
        if (dated) {
            headings.addAll(List.of("By the due date", "After it", "Extension"));
        }
        graded.forEach(link -> headings.add(graded.size() == 1 ? "In the LMS" : "In the LMS: " + link.title()));
        Function<Account, String> names = Namesakes.amongPeople(
                scores.rows().stream().map(ClassScores.Row::student).toList());
        List<ClassScores.Row> found = scores.rows().stream()
                .filter(row -> row.student().matches(search.getValue()))
                .toList();
        var table = new Table("Scores", headings.toArray(String[]::new));
        found.stream().limit(MAX_SHOWN).forEach(row -> {
            Account student = row.student().account();
            LessonScore score = row.score();
            var cells = new ArrayList<Component>(List.of(
                    Elements.strong(percent(score, score.percent())),
                    Table.figure(score.earned() + " of " + score.outOf()),
                    Table.figure(score.assisted())));
            if (dated) {
                cells.add(Table.figure(percent(score, score.percentByDue())));
                cells.add(
                        score.percentAfterDue() == 0
                                ? Table.figure(Formats.NOTHING)
                                : Elements.badge("+" + score.percentAfterDue() + "%", "warn"));
                cells.add(extension(scores.rules(), student, names.apply(student)));
            }
            graded.forEach(link -> cells.add(delivery(link.deliveries().get(student.id()))));
            table.addRow(names.apply(student), cells.toArray(Component[]::new));
        });
        results.add(styled(table, "grades-table"), PersonSearch.leftOut(found.size(), MAX_SHOWN));
    }

    private Component extension(GradingRules rules, Account student, String name) {
        return Buttons.rowButton(
                rules.extension(student.id())
                        .map(until -> "Until " + BrowserTime.format(until))
                        .orElse("Extend"),
                name,
                () -> extend.accept(student, name));
    }

    private static String percent(LessonScore score, int percent) {
        return score.begun() ? percent + "%" : Formats.NOTHING;
    }

    private static Component delivery(@Nullable ScoreDelivery delivery) {
        return switch (delivery) {
            case null -> note("Not in its course");
            case ScoreDelivery.NothingToSend none -> note("No score yet");
            case ScoreDelivery.Sent sent ->
                new Span(
                        Elements.badge("Sent", "good"),
                        new Text(" " + sent.percent() + "% · " + Formats.recent(sent.at())));
            case ScoreDelivery.Held held ->
                new Span(Elements.badge("Held", "warn"), new Text(" Last sent " + held.lastSent() + "%"));
            case ScoreDelivery.Waiting waiting ->
                new Span(
                        waiting.problem().isPresent()
                                ? Elements.badge("Waiting", "warn")
                                : Elements.badge("Sending", "plain"),
                        new Text(waiting.lastSent()
                                .map(last -> " Last sent " + last + "%")
                                .orElse("")));
        };
    }
}
