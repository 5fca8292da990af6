package dev.pinion.report.score;

import dev.pinion.account.Person;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.GradingRules;
import java.util.List;

/** A class's scores on one lesson. Every member has a row, in order of name. */
public record ClassScores(Lesson lesson, GradingRules rules, List<Row> rows) {
    public record Row(Person student, LessonScore score) {}
}
