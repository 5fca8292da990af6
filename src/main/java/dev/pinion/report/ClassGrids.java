package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.Namesakes;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Reads how a class's students stand, for whoever manages the class. */
@Service
public class ClassGrids {
    /** Those with the most reasons come first, and then those who have spent longest. */
    private static final Comparator<StuckStudent> MOST_URGENT_FIRST = Comparator.comparing(
                    (StuckStudent stuck) -> stuck.cell().troubles().size())
            .thenComparing(stuck -> stuck.cell().active())
            .reversed();

    private final Classes classes;
    private final Catalog catalog;
    private final StepActivityQuery activities;

    ClassGrids(Classes classes, Catalog catalog, StepActivityQuery activities) {
        this.classes = classes;
        this.catalog = catalog;
        this.activities = activities;
    }

    /** The lessons that anyone in the class has begun, the one worked on last first. */
    public List<Lesson> begun(Account actor, long classId) {
        classes.get(actor, classId);
        return activities.lastActive(classId).entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .flatMap(lesson -> catalog.find(lesson.getKey()).stream())
                .map(Revision::lesson)
                .toList();
    }

    public ClassGrid of(Account actor, long classId, Lesson lesson) {
        List<Person> members = classes.members(actor, classId);
        return grid(classId, members, Namesakes.amongPeople(members), lesson);
    }

    /** Every step of any lesson at which an enabled member is stuck, the most urgent first. */
    public List<StuckStudent> needingHelp(Account actor, long classId) {
        List<Person> members = classes.members(actor, classId);
        return stuck(classId, members, Namesakes.amongPeople(members));
    }

    /** Both {@link #of} and {@link #needingHelp}, for one reading of the members. */
    public ClassProgress progress(Account actor, long classId, Lesson lesson) {
        List<Person> members = classes.members(actor, classId);
        Function<Account, String> names = Namesakes.amongPeople(members);
        return new ClassProgress(grid(classId, members, names, lesson), stuck(classId, members, names));
    }

    private ClassGrid grid(long classId, List<Person> members, Function<Account, String> names, Lesson lesson) {
        List<Step> steps = lesson.steps();
        List<String> stepIds = steps.stream().map(Step::id).toList();
        var cells = new HashMap<Long, GridCell[]>();
        for (Person member : members) {
            var row = new GridCell[steps.size()];
            Arrays.fill(row, GridCell.NOT_STARTED);
            cells.put(member.account().id(), row);
        }
        activities.inLesson(classId, lesson.id(), (batch, some) -> {
            for (StepActivity activity : some) {
                GridCell[] row = cells.get(activity.student);
                int column = stepIds.indexOf(activity.stepId);
                if (row != null && column >= 0) {
                    row[column] = activity.cell(steps.get(column));
                }
            }
        });
        var rows = new ArrayList<ClassGrid.Row>();
        for (Person member : members) {
            Account student = member.account();
            List<GridCell> row = Stream.of(cells.get(student.id()))
                    .map(cell -> member.disabled() ? cell.neverStuck() : cell)
                    .toList();
            rows.add(new ClassGrid.Row(student, names.apply(student), member.disabled(), row));
        }
        return new ClassGrid(lesson, List.copyOf(rows));
    }

    private List<StuckStudent> stuck(long classId, List<Person> members, Function<Account, String> names) {
        record StuckAt(StepRef stepRef, GridCell cell, Instant lastActive) {}

        var byStudent = new HashMap<Long, List<StuckAt>>();
        activities.unfinished(
                classId,
                activity -> catalog.find(activity.lessonId, activity.stepId)
                        .map(place -> new StuckAt(place, activity.cell(place.step()), activity.lastActive))
                        .filter(at -> at.cell().status() == GridCell.Status.STUCK)
                        .ifPresent(at -> byStudent
                                .computeIfAbsent(activity.student, id -> new ArrayList<>())
                                .add(at)));
        return members.stream()
                .filter(member -> !member.disabled())
                .map(Person::account)
                .flatMap(student -> byStudent.getOrDefault(student.id(), List.of()).stream()
                        .map(at -> new StuckStudent(
                                student, names.apply(student), at.stepRef(), at.cell(), at.lastActive())))
                .sorted(MOST_URGENT_FIRST)
                .toList();
    }
}
