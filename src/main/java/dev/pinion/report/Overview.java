package dev.pinion.report;

import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import java.time.Duration;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * How the school and its lessons are doing. The timeline counts what happened within the filter's dates. The
 * hardest steps and the classes sum the {@link Work} on each step that a student worked on within them, and had not
 * finished before. A step that was finished after the dates counts as unfinished.
 *
 * @param unit the length of the timeline's periods: days, weeks or months
 * @param funnels for each lesson that someone worked on, in the order of the course
 * @param hardest the steps with the most failed tries for each student, in that order
 * @param classes by name
 */
public record Overview(
        int activeStudents,
        ChronoUnit unit,
        List<Period> timeline,
        List<Funnel> funnels,
        List<StepWorked> hardest,
        List<ClassWorked> classes) {

    public record Period(LocalDate firstDay, int activeStudents, int stepsFinished) {}

    /**
     * A sum over visits, of which there is one for each student and step.
     *
     * @param finished includes the {@code assisted}
     * @param failures wrong answers, and failed runs at a step that has a goal
     */
    public record Work(int begun, int finished, int assisted, long failures, Duration active) {
        static final Work NONE = new Work(0, 0, 0, 0, Duration.ZERO);

        public double failuresPerVisit() {
            return begun == 0 ? 0 : (double) failures / begun;
        }

        Work plus(Work more) {
            return new Work(
                    begun + more.begun,
                    finished + more.finished,
                    assisted + more.assisted,
                    failures + more.failures,
                    active.plus(more.active));
        }
    }

    public record StepWorked(StepRef stepRef, Work work) {}

    /**
     * How far the students who worked on a lesson within the dates had come by their end, whenever they began it.
     *
     * @param finished those of the students who had finished every step, or been excused it
     */
    public record Funnel(Lesson lesson, int students, int finished, List<StepWorked> steps) {}

    public record ClassWorked(SchoolClass schoolClass, int students, int activeStudents, Work work) {
        public double finishedPerStudent() {
            return (double) work.finished() / Math.max(1, students);
        }

        public Duration activePerStudent() {
            return work.active().dividedBy(Math.max(1, students));
        }
    }

    /** How often a student finished every step of a lesson. */
    public int lessonsFinished() {
        return funnels.stream().mapToInt(Funnel::finished).sum();
    }

    public int stepsFinished() {
        return timeline.stream().mapToInt(Period::stepsFinished).sum();
    }
}
