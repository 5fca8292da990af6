package dev.pinion.report.score;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.GradingRules;
import dev.pinion.progress.GradingStore;
import dev.pinion.report.visit.VisitBatches;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Scores, for the teachers of a class and for each student themselves. */
@Service
public class Scores {
    /** A student's own score, and the rules that it was worked out by. */
    public record Own(Optional<SchoolClass> schoolClass, int assistedPercent, LessonScore score) {}

    private final Classes classes;
    private final VisitBatches batches;
    private final GradingStore grading;
    private final ScoreQuery query;

    Scores(JdbcClient jdbc, Classes classes, VisitBatches batches) {
        this.batches = batches;
        this.classes = classes;
        grading = new GradingStore(jdbc);
        query = new ScoreQuery(jdbc);
    }

    public ClassScores inClass(Account actor, long classId, Lesson lesson) {
        List<Person> members = classes.members(actor, classId);
        GradingRules rules = grading.read(classId, lesson.id());
        ScoreSheet sheet = ScoreQuery.read(batches.ofClass(classId, Optional.of(lesson.id())), lesson, rules);
        return new ClassScores(
                lesson,
                rules,
                members.stream()
                        .map(member -> new ClassScores.Row(
                                member, sheet.score(member.account().id())))
                        .toList());
    }

    /** One for each of the student's classes, or if they are in none, one by the default rules. */
    public List<Own> own(Account student, Lesson lesson) {
        List<Own> inClasses = classes.joinedBy(student).stream()
                .map(joined -> own(student, lesson, Optional.of(joined), grading.read(joined.id(), lesson.id())))
                .toList();
        return inClasses.isEmpty() ? List.of(own(student, lesson, Optional.empty(), GradingRules.DEFAULT)) : inClasses;
    }

    private Own own(Account student, Lesson lesson, Optional<SchoolClass> schoolClass, GradingRules rules) {
        return new Own(schoolClass, rules.assistedPercent(), query.of(student.id(), lesson, rules));
    }
}
