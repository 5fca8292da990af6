package dev.pinion.report;

import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Question;
import dev.pinion.progress.StepStatus;
import java.time.Instant;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Adds visits up, one at a time, into an {@link Overview}. */
final class OverviewBuilder {
    private static final int HARDEST_SHOWN = 8;

    /** With fewer students than this a step is ranked after the rest, since one bad day would put it on top. */
    private static final int ENOUGH_TO_RANK = 3;

    private static final class StudentTally {
        final int number;
        final BitSet activePeriods = new BitSet();
        Overview.Work work = Overview.Work.NONE;

        StudentTally(int number) {
            this.number = number;
        }
    }

    private static final class StepTally {
        final StepRef stepRef;
        final boolean judged;
        final Set<String> questions;

        // By the end of the dates, whenever it was done.
        final WorkByStudent byStudent = new WorkByStudent();
        final BitSet cleared = new BitSet();

        Overview.Work work = Overview.Work.NONE;

        StepTally(StepRef stepRef) {
            this.stepRef = stepRef;
            judged = stepRef.step().judgesRuns();
            questions = stepRef.step().questions().stream().map(Question::id).collect(Collectors.toSet());
        }
    }

    private static final class LessonTally {
        final Lesson lesson;
        final Map<String, StepTally> steps = new LinkedHashMap<>();

        /** The numbers of those who worked on it within the dates. */
        final BitSet students = new BitSet();

        LessonTally(Revision revision) {
            lesson = revision.lesson();
            lesson.steps().forEach(step -> steps.put(step.id(), new StepTally(new StepRef(revision, step))));
        }

        Overview.Funnel funnel() {
            var finished = (BitSet) students.clone();
            steps.values().forEach(step -> finished.and(step.cleared));
            return new Overview.Funnel(
                    lesson,
                    students.cardinality(),
                    finished.cardinality(),
                    steps.values().stream()
                            .map(step -> new Overview.StepWorked(step.stepRef, step.byStudent.sumOf(students)))
                            .toList());
        }
    }

    private final Periods periods;
    private final int[] stepsFinished;
    private final Map<String, LessonTally> lessons = new LinkedHashMap<>();
    private final Map<Long, StudentTally> students = new HashMap<>();

    /** Only these lessons' present steps are counted. */
    OverviewBuilder(Periods periods, List<Revision> counted) {
        this.periods = periods;
        stepsFinished = new int[periods.firstDays().size()];
        counted.forEach(revision -> lessons.put(revision.lesson().id(), new LessonTally(revision)));
    }

    void add(StepRecordScan.Visit visit) {
        LessonTally lesson = lessons.get(visit.lessonId);
        StepTally step = lesson == null ? null : lesson.steps.get(visit.stepId);
        if (lesson == null || step == null) {
            return;
        }
        StudentTally student = students.computeIfAbsent(visit.student, id -> new StudentTally(students.size()));
        for (Instant moment : visit.activeAt) {
            if (periods.contain(moment)) {
                student.activePeriods.set(periods.indexOf(moment));
            }
        }
        if (visit.completedAt != null && periods.contain(visit.completedAt)) {
            stepsFinished[periods.indexOf(visit.completedAt)]++;
        }
        Overview.Work work = visit.begun && periods.endAfter(visit.startedAt) ? work(visit, step) : Overview.Work.NONE;
        if (work.begun() > 0) {
            step.byStudent.put(student.number, work);
        }
        if (work.finished() > 0 || visit.waived) {
            step.cleared.set(student.number);
        }
        if (visit.begun && workedOnWithinDates(visit)) {
            lesson.students.set(student.number);
            step.work = step.work.plus(work);
            student.work = student.work.plus(work);
        }
    }

    /** Looking again at a step that was finished before the dates is not work on it. */
    private boolean workedOnWithinDates(StepRecordScan.Visit visit) {
        if (visit.completedAt != null && periods.endAfter(visit.completedAt)) {
            return periods.contain(visit.completedAt);
        }
        return periods.contain(visit.startedAt) || visit.activeAt.stream().anyMatch(periods::contain);
    }

    /** @param classes the ids of each one's students */
    Overview overview(Map<SchoolClass, List<Long>> classes) {
        List<Overview.Funnel> funnels = lessons.values().stream()
                .map(LessonTally::funnel)
                .filter(funnel -> funnel.students() > 0)
                .toList();
        return new Overview(
                active(students.values()),
                periods.unit(),
                timeline(),
                funnels,
                hardest(),
                classes.entrySet().stream()
                        .map(entry -> worked(entry.getKey(), entry.getValue()))
                        .toList());
    }

    private Overview.Work work(StepRecordScan.Visit visit, StepTally step) {
        boolean finished = visit.completedAt != null && periods.endAfter(visit.completedAt);
        boolean assisted = finished
                && !visit.assisted.isEmpty()
                && StepStatus.of(step.stepRef.step(), visit.assisted, true, false) == StepStatus.ASSISTED;
        int failures = step.judged ? visit.failedRuns : 0;
        for (String task : visit.wronglyAnswered) {
            failures += step.questions.contains(task) ? 1 : 0;
        }
        return new Overview.Work(1, finished ? 1 : 0, assisted ? 1 : 0, failures, visit.active);
    }

    private List<Overview.Period> timeline() {
        var active = new int[stepsFinished.length];
        students.values().forEach(student -> student.activePeriods.stream().forEach(period -> active[period]++));
        return IntStream.range(0, active.length)
                .mapToObj(period ->
                        new Overview.Period(periods.firstDays().get(period), active[period], stepsFinished[period]))
                .toList();
    }

    private List<Overview.StepWorked> hardest() {
        return lessons.values().stream()
                .flatMap(lesson -> lesson.steps.values().stream())
                .map(step -> new Overview.StepWorked(step.stepRef, step.work))
                .filter(step -> step.work().failures() > 0)
                .sorted(Comparator.comparing(
                                (Overview.StepWorked step) -> step.work().begun() >= ENOUGH_TO_RANK)
                        .thenComparing(step -> step.work().failuresPerVisit())
                        .reversed())
                .limit(HARDEST_SHOWN)
                .toList();
    }

    private Overview.ClassWorked worked(SchoolClass schoolClass, List<Long> members) {
        List<StudentTally> seen =
                members.stream().map(students::get).filter(Objects::nonNull).toList();
        Overview.Work work = seen.stream().map(student -> student.work).reduce(Overview.Work.NONE, Overview.Work::plus);
        return new Overview.ClassWorked(schoolClass, members.size(), active(seen), work);
    }

    private static int active(Collection<StudentTally> students) {
        return (int) students.stream()
                .filter(student -> !student.activePeriods.isEmpty())
                .count();
    }
}
