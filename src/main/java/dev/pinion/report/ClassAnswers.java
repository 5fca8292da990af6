package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.lesson.AnswerForm;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.lesson.question.TextQuestion;
import dev.pinion.refusal.RefusedException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Gathers a class's answers to a question, for whoever manages the class. */
@Service
public class ClassAnswers {

    /** As many rows as a projector has room for. The rest are counted together. */
    private static final int MAX_ROWS = 6;

    private static final String OF_CLASS = """
            select own.*, account_id from visit join %s own on visit_id = visit.id
            where lesson_id = ? and step_id = ? and task_id = ?
              and account_id in (select account_id from membership where class_id = ?) order by %s""";

    private record Given(long id, long studentId, String student, GivenAnswer answer, boolean correct) {}

    private final JdbcClient jdbc;
    private final Classes classes;

    ClassAnswers(JdbcClient jdbc, Classes classes) {
        this.jdbc = jdbc;
        this.classes = classes;
    }

    /** The step must be as it is served. */
    public QuestionReplies to(Account actor, long classId, StepRef stepRef, String questionId) {
        Map<Long, String> names = classes.memberNames(actor, classId);
        Question question = stepRef.step()
                .question(questionId)
                .orElseThrow(() -> new RefusedException("This step has no such question."));
        List<Object> key = List.of(stepRef.lesson().id(), stepRef.step().id(), question.id(), classId);
        if (question instanceof Prediction prediction) {
            return new QuestionReplies.Predictions(
                    prediction,
                    jdbc.sql(OF_CLASS.formatted("prediction", "locked_at, visit_id"))
                            .params(key)
                            .query((row, number) -> new QuestionReplies.Predictions.Made(
                                    names.getOrDefault(row.getLong("account_id"), ""),
                                    StudentWorkQuery.lockedPrediction(row, number)))
                            .list());
        }
        Collection<List<Given>> byStudent = jdbc
                .sql(OF_CLASS.formatted("answer", "own.id"))
                .params(key)
                .query((row, number) -> new Given(
                        row.getLong("id"),
                        row.getLong("account_id"),
                        names.getOrDefault(row.getLong("account_id"), ""),
                        GivenAnswer.read(row),
                        row.getBoolean("correct")))
                .list()
                .stream()
                .collect(Collectors.groupingBy(Given::studentId, LinkedHashMap::new, Collectors.toList()))
                .values();
        if (question instanceof TextQuestion) {
            return new QuestionReplies.Written(
                    question, byStudent.stream().map(ClassAnswers::written).toList());
        }
        List<Given> first = byStudent.stream().map(List::getFirst).toList();
        return new QuestionReplies.Tally(question, first.size(), rows(stepRef.step(), question, first));
    }

    private static QuestionReplies.Written.Reply written(List<Given> versions) {
        Given latest = versions.getLast();
        String text = latest.answer().response();
        Optional<String> first =
                Optional.of(versions.getFirst().answer().response()).filter(earlier -> !earlier.equals(text));
        return new QuestionReplies.Written.Reply(latest.id(), latest.studentId(), latest.student(), text, first);
    }

    private static List<QuestionReplies.Tally.Row> rows(Step step, Question question, List<Given> first) {
        if (question.form(0) instanceof AnswerForm.Options form) {
            List<AnswerForm.Options.Option> right = form.picked(question.rightAnswer(step.variant(0)));
            return form.options().stream()
                    .map(option -> new QuestionReplies.Tally.Row(
                            option.text(),
                            Optional.of(right.contains(option)),
                            students(first.stream()
                                    .filter(given -> form.picked(given.answer().response())
                                            .contains(option)))))
                    .toList();
        }
        if (step.variants().stream().map(question::rightAnswer).distinct().count() > 1) {
            // Answers to different numbers cannot be compared.
            return List.of(
                    summary("Right at the first try", first.stream().filter(Given::correct)),
                    summary("Not at the first try", first.stream().filter(given -> !given.correct())));
        }
        return commonest(first);
    }

    private static List<QuestionReplies.Tally.Row> commonest(List<Given> first) {
        List<List<Given>> alike = first.stream()
                .collect(Collectors.groupingBy(given -> given.answer().gist(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(same -> -same.size()))
                .toList();
        var rows = new ArrayList<QuestionReplies.Tally.Row>();
        alike.stream()
                .limit(MAX_ROWS)
                .forEach(same -> rows.add(new QuestionReplies.Tally.Row(
                        Prose.text(same.getFirst().answer().response()),
                        Optional.of(same.getFirst().correct()),
                        students(same.stream()))));
        if (alike.size() > MAX_ROWS) {
            rows.add(summary("Other answers", alike.stream().skip(MAX_ROWS).flatMap(List::stream)));
        }
        return rows;
    }

    private static QuestionReplies.Tally.Row summary(String words, Stream<Given> answers) {
        return new QuestionReplies.Tally.Row(Prose.text(words), Optional.empty(), students(answers));
    }

    private static List<String> students(Stream<Given> answers) {
        return answers.map(Given::student).toList();
    }
}
