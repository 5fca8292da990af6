package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.classroom.Classes;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.GradingStore;
import dev.pinion.report.score.StoredStep;
import dev.pinion.report.visit.VisitBatch;
import dev.pinion.report.visit.VisitBatches;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Makes a class's gradebook, for whoever manages the class. */
@Service
public class Gradebooks {
    static final String FOLDER = "gradebooks/";

    private final Classes classes;
    private final Assignments assignments;
    private final Catalog catalog;
    private final VisitBatches batches;
    private final GradingStore grading;

    Gradebooks(JdbcClient jdbc, Classes classes, Assignments assignments, Catalog catalog, VisitBatches batches) {
        this.classes = classes;
        this.assignments = assignments;
        this.catalog = catalog;
        this.batches = batches;
        grading = new GradingStore(jdbc);
    }

    /** Where it is downloaded as {@code csv} or {@code xlsx}, relative to the site's root. */
    public static String address(long classId, String format) {
        return FOLDER + classId + "." + format;
    }

    /** It has every member, and every lesson that is assigned or in which one of them has a mark. */
    Gradebook of(Account actor, long classId) {
        Set<String> assigned = assignments.inClass(actor, classId).stream()
                .map(assignment -> assignment.lesson().id())
                .collect(Collectors.toSet());
        List<Person> members = classes.members(actor, classId);
        var lessons = new LinkedHashMap<String, LessonMarks>();
        for (Revision revision : catalog.revisions()) {
            Lesson lesson = revision.lesson();
            lessons.put(lesson.id(), new LessonMarks(lesson, grading.read(classId, lesson.id())));
        }
        VisitBatches.inOrderForGrades(batches.ofClass(classId, Optional.empty()))
                .forEach(batch -> add(batch, lessons));
        return Gradebook.of(
                classes.distinctName(actor, classId),
                members.stream().map(Person::account).toList(),
                lessons.values().stream()
                        .filter(marks -> assigned.contains(marks.lesson().id()) || !marks.blank())
                        .toList());
    }

    /** Hints and wrong answers are not read: they only tell being stuck from working, which counts alike here. */
    private static void add(VisitBatch batch, Map<String, LessonMarks> lessons) {
        List<StepActivity> visits = batch.read(StepActivity.COLUMNS, StepActivity::new);
        var done = new HashMap<StepActivity, Map<String, StoredStep.Done>>();
        batch.detailsOf(visits).read(StoredStep.Done.QUERY, (visit, row) -> {
            StoredStep.Done how = StoredStep.Done.read(row);
            visit.credits.put(row.getString(2), how.credit());
            done.computeIfAbsent(visit, none -> new HashMap<>()).put(row.getString(2), how);
        });
        for (StepActivity visit : visits) {
            LessonMarks marks = lessons.get(visit.lessonId);
            if (marks != null) {
                marks.add(visit, done.getOrDefault(visit, Map.of()));
            }
        }
    }
}
