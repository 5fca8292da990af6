package dev.pinion.ui.liveclass;

import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.lesson.question.TextQuestion;
import dev.pinion.progress.LockedPrediction;
import dev.pinion.report.QuestionReplies;
import dev.pinion.scene.Variant;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import dev.pinion.ui.KeyedRows;
import dev.pinion.ui.Toasts;
import dev.pinion.ui.dashboard.Bar;
import dev.pinion.ui.dashboard.CommentDialog;
import dev.pinion.ui.dashboard.Formats;
import dev.pinion.ui.dashboard.WrittenReplyView;
import dev.pinion.ui.learn.ProseView;
import dev.pinion.ui.learn.ScatterPlot;
import dev.pinion.ui.learn.TypedText;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A question, and what the class has said to it. */
final class RepliesPanel extends StepPanel {

    private record WrittenRow(QuestionReplies.Written.Reply reply, boolean chosen) {}

    private final Question question;
    private final Variant variant;
    private final Paragraph summary = note("");
    private final KeyedRows<QuestionReplies.Tally, Component> tally = new KeyedRows<>(this::bars);
    private final ScatterPlot dots = new ScatterPlot();
    private final KeyedRows<List<Integer>, Component> outcomes =
            new KeyedRows<>(sides -> Bar.ofPredictions(sides.get(0), sides.get(1), sides.get(2)));
    private final KeyedRows<WrittenRow, Component> written = styled(new KeyedRows<>(this::view), "written-replies");
    private final Button chooseAll =
            Buttons.rowButton("Show all", "written answers", () -> choose(this.replyIds, true));
    private final Button chooseNone =
            Buttons.rowButton("Show none", "written answers", () -> choose(this.replyIds, false));

    /** Those that the page has been told of, so that "Show all" takes in none that has come since. */
    private List<Long> replyIds = List.of();

    RepliesPanel(LiveClassServices services, long classId, StepRef stepRef, Question question, Audience audience) {
        super(services, classId, stepRef, audience);
        this.question = question;
        variant = stepRef.step().variant(0);
        addClassName("replies");
        Div facts = Elements.actions(summary);
        add(new ProseView(question.ask(), variant), facts);
        switch (question) {
            case Prediction prediction -> add(styled(new Div(dots, outcomes), "predictions"));
            case TextQuestion text -> {
                facts.add(chooseAll, chooseNone);
                add(written);
            }
            default -> add(tally);
        }
    }

    @Override
    void read() {
        QuestionReplies replies = services.answers().to(CurrentUser.get(), classId, stepRef, question.id());
        String numbers = stepRef.step().variants().stream()
                                .map(question.ask()::html)
                                .distinct()
                                .count()
                        > 1
                ? " Each student has numbers of their own."
                : "";
        summary.setText(switch (replies) {
                    case QuestionReplies.Tally counted -> show(counted);
                    case QuestionReplies.Predictions predictions -> show(predictions);
                    case QuestionReplies.Written answers -> show(answers);
                }
                + numbers);
    }

    private String show(QuestionReplies.Tally counted) {
        tally.show(counted.count() == 0 && audience.wholeClass() ? List.of() : List.of(counted));
        return counted.count() == 0
                ? "Nobody has answered yet."
                : "The first answers of " + count(counted.count(), "student") + ".";
    }

    private Component bars(QuestionReplies.Tally counted) {
        Div rows = styled(new Div(), "bar-rows");
        for (QuestionReplies.Tally.Row row : counted.rows()) {
            boolean right = audience.rightAnswers() && row.right().orElse(false);
            Div answer = Elements.actions(new ProseView(row.answer(), variant));
            if (right) {
                answer.add(Elements.badge("Right", "good"));
            }
            rows.add(
                    answer,
                    new Bar(counted.count())
                            .with(row.students().size(), right ? "done" : "given")
                            .labelled(String.valueOf(row.students().size())));
            if (audience.names() && !row.students().isEmpty()) {
                rows.add(styled(note(String.join(", ", row.students())), "bar-names"));
            }
        }
        return rows;
    }

    private String show(QuestionReplies.Predictions predictions) {
        List<QuestionReplies.Predictions.Made> made = predictions.made();
        String unit = predictions.question().unit();
        dots.setVisible(!made.isEmpty());
        dots.showDots(
                unit.isEmpty() ? "Predicted" : "Predicted (" + unit + ")",
                IntStream.range(0, made.size())
                        .mapToObj(i -> new ScatterPlot.Point(
                                0,
                                audience.names() ? made.get(i).student() : String.valueOf(i + 1),
                                made.get(i).prediction().predicted(),
                                0))
                        .toList(),
                audience.names() ? "Student" : "Prediction");
        List<Integer> sides = made.stream()
                .map(QuestionReplies.Predictions.Made::prediction)
                .filter(locked -> locked.measured().isPresent())
                .map(LockedPrediction::side)
                .toList();
        outcomes.show(
                audience.rightAnswers() && !sides.isEmpty()
                        ? List.of(Stream.of(-1, 0, 1)
                                .map(side -> Collections.frequency(sides, side))
                                .toList())
                        : List.of());
        return made.isEmpty()
                ? "Nobody has predicted yet."
                : count(made.size(), "prediction") + "." + (audience.rightAnswers() ? outcome(made, unit) : "");
    }

    private static String outcome(List<QuestionReplies.Predictions.Made> made, String unit) {
        DoubleSummaryStatistics measured = made.stream()
                .flatMapToDouble(one -> one.prediction().measured().stream())
                .summaryStatistics();
        String range = Stream.of(measured.getMin(), measured.getMax())
                .map(Formats::measure)
                .distinct()
                .collect(Collectors.joining(" to "));
        return measured.getCount() == 0 ? "" : " The runs gave " + (range + " " + unit).strip() + ".";
    }

    private String show(QuestionReplies.Written answers) {
        Set<Long> chosen = services.projections().chosenAnswers(CurrentUser.get(), classId);
        List<WrittenRow> rows = answers.replies().stream()
                .map(reply -> new WrittenRow(reply, chosen.contains(reply.id())))
                .toList();
        long shown = rows.stream().filter(WrittenRow::chosen).count();
        replyIds = answers.replies().stream()
                .map(QuestionReplies.Written.Reply::id)
                .toList();
        written.show(rows.stream()
                .filter(row -> row.chosen() || !audience.wholeClass())
                .toList());
        // Nobody can read them first on the projector.
        chooseAll.setVisible(shown < rows.size() && !audience.wholeClass());
        chooseNone.setVisible(shown > 0);
        return rows.isEmpty()
                ? "Nobody has handed one in yet."
                : "%d handed in, and %d chosen for the projector.".formatted(rows.size(), shown);
    }

    private Component view(WrittenRow row) {
        QuestionReplies.Written.Reply reply = row.reply();
        if (audience.wholeClass()) {
            Div card = styled(new Div(new TypedText(reply.text())), "projected-reply");
            if (audience.names()) {
                card.add(note(reply.student()));
            }
            return card;
        }
        var tick = new Checkbox("For the projector", row.chosen());
        tick.setAriaLabel("For the projector: " + reply.student());
        tick.addValueChangeListener(
                change -> Toasts.showingRefusal(() -> choose(List.of(reply.id()), change.getValue())));
        return new WrittenReplyView(
                reply,
                tick,
                Buttons.rowButton(
                        "Comment",
                        reply.student(),
                        () -> CommentDialog.open(
                                services.comments(),
                                reply.studentId(),
                                reply.student(),
                                stepRef,
                                Optional.empty(),
                                () -> Toasts.news("Sent to " + reply.student() + "."))));
    }

    private void choose(List<Long> answerIds, boolean chosen) {
        services.projections().chooseAnswers(CurrentUser.get(), classId, answerIds, chosen);
        read();
    }
}
