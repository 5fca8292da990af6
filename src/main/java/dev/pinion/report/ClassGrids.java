package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.classroom.Classes;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.springframework.stereotype.Service;

/** Reads how a class's students stand, for whoever manages the class. */
@Service
public class ClassGrids {
    /** What a stuck step is ranked by. The place is the student's, in the order of names. */
    private record Urgency(int reasons, long activeMillis, int place, StuckStudent stuck) {
        /** Those with the most reasons come first, and then those who have spent longest. */
        static final Comparator<Urgency> MOST_FIRST = Comparator.comparingInt(Urgency::reasons)
                .thenComparingLong(Urgency::activeMillis)
                .reversed()
                .thenComparingInt(Urgency::place);
    }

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
        return grid(classId, new MemberIndex(classes.members(actor, classId)), lesson);
    }

    /** Every step of any lesson at which an enabled member is stuck, the most urgent first. */
    public List<StuckStudent> needingHelp(Account actor, long classId) {
        return stuck(classId, new MemberIndex(classes.members(actor, classId)));
    }

    /** Both {@link #of} and {@link #needingHelp}, for one reading of the members. */
    public ClassProgress progress(Account actor, long classId, Lesson lesson) {
        var members = new MemberIndex(classes.members(actor, classId));
        return new ClassProgress(grid(classId, members, lesson), stuck(classId, members));
    }

    private ClassGrid grid(long classId, MemberIndex members, Lesson lesson) {
        List<Step> steps = lesson.steps();
        List<String> stepIds = steps.stream().map(Step::id).toList();
        var cells = new GridCells(members.size(), steps.size());
        activities.inLesson(classId, lesson.id(), (batch, some) -> {
            for (StepActivity activity : some) {
                int row = members.placeOf(activity.student);
                int column = stepIds.indexOf(activity.stepId);
                if (row >= 0 && column >= 0) {
                    GridCell cell = activity.cell(steps.get(column));
                    boolean stuck = cell.status() == GridCell.Status.STUCK;
                    cells.put(row, column, stuck && members.member(row).disabled() ? cell.neverStuck() : cell);
                }
            }
        });
        return new ClassGrid(
                lesson,
                IntStream.range(0, members.size())
                        .mapToObj(row -> new ClassGrid.Row(
                                members.member(row).account(),
                                members.name(row),
                                members.member(row).disabled(),
                                cells.row(row)))
                        .toList());
    }

    private List<StuckStudent> stuck(long classId, MemberIndex members) {
        var found = new ArrayList<Urgency>();
        activities.unfinished(
                classId,
                activity -> catalog.find(activity.lessonId, activity.stepId).ifPresent(stepRef -> {
                    GridCell cell = activity.cell(stepRef.step());
                    int place = members.placeOf(activity.student);
                    if (cell.status() == GridCell.Status.STUCK
                            && place >= 0
                            && !members.member(place).disabled()) {
                        var stuck = new StuckStudent(
                                members.member(place).account(),
                                members.name(place),
                                stepRef,
                                cell,
                                activity.lastActive);
                        found.add(new Urgency(
                                cell.troubles().size(), cell.active().toMillis(), place, stuck));
                    }
                }));
        return found.stream().sorted(Urgency.MOST_FIRST).map(Urgency::stuck).toList();
    }
}
