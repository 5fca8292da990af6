package dev.pinion.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.pinion.progress.TeacherOverrides;
import dev.pinion.report.visit.VisitBatches;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What an admin sees of the {@link SmallSchool}. Tess's own reading counts nowhere, and the guest's does. */
class OverviewTest extends SmallSchool {
    private static final LocalDate MONDAY = LocalDate.of(2030, 1, 7);
    private static final LocalDate THURSDAY = MONDAY.plusDays(3);

    @Test
    void eachDayCountsItsActiveStudentsAndFinishedSteps() {
        Overview overview = between(MONDAY, THURSDAY, ZoneOffset.UTC);

        assertThat(overview.timeline())
                .containsExactly(
                        new Overview.Period(MONDAY, 3, 4),
                        new Overview.Period(MONDAY.plusDays(1), 3, 4),
                        new Overview.Period(MONDAY.plusDays(2), 0, 0),
                        new Overview.Period(THURSDAY, 2, 1));
        assertThat(overview.activeStudents()).isEqualTo(5);
        assertThat(overview.stepsFinished()).isEqualTo(9);
        assertThat(overview.lessonsFinished()).isEqualTo(1);
    }

    @Test
    void daysAreTheViewersOwn() {
        assertThat(between(MONDAY, THURSDAY, ZoneId.of("Asia/Tokyo")).timeline())
                .extracting(Overview.Period::activeStudents)
                .containsExactly(3, 0, 3, 2);
    }

    @Test
    void aLongSpanIsCutIntoWeeksOrMonthsInWhichAStudentCountsOnce() {
        Overview weeks = between(MONDAY.minusDays(2), MONDAY.plusDays(200), ZoneOffset.UTC);
        Overview months = between(LocalDate.of(2029, 12, 20), MONDAY.plusYears(3), ZoneOffset.UTC);

        assertThat(weeks.timeline())
                .startsWith(new Overview.Period(MONDAY.minusDays(2), 0, 0), new Overview.Period(MONDAY, 5, 9));
        assertThat(months.timeline()).hasSize(38).contains(new Overview.Period(LocalDate.of(2030, 1, 1), 5, 9));
    }

    @Test
    void aFunnelFollowsItsLessonStepByStep() {
        List<Overview.Funnel> funnels =
                between(MONDAY, THURSDAY, ZoneOffset.UTC).funnels();

        assertThat(funnels)
                .extracting(funnel -> funnel.lesson().id(), Overview.Funnel::students, Overview.Funnel::finished)
                .containsExactly(tuple("forces", 5, 1), tuple("extra", 1, 0));
        assertThat(funnels.getFirst().steps())
                .extracting(Overview.StepWorked::work)
                .containsExactly(
                        work(4, 3, 0, 0, 10 + 20 + 30),
                        work(3, 2, 1, 1 + 3, 60 + 120 + 90),
                        work(3, 1, 0, 3 + 2 + 2, 50 + 40 + 720),
                        work(4, 3, 0, 0, 0)); // Ada's run had no goal to fail.
    }

    @Test
    void aFunnelCountsAllThatItsStudentsHadDoneByTheLastDayWheneverTheyBegan() {
        // Ada began on Monday and finished on Tuesday. Ben and Cyd worked on both days.
        Overview tuesday = between(MONDAY.plusDays(1), MONDAY.plusDays(1), ZoneOffset.UTC);
        assertThat(tuesday.funnels())
                .extracting(Overview.Funnel::students, Overview.Funnel::finished)
                .containsExactly(tuple(3, 1));
        assertThat(tuesday.funnels().getFirst().steps())
                .extracting(step -> step.work().finished())
                .containsExactly(2, 2, 1, 3);
        assertThat(between(MONDAY, MONDAY, ZoneOffset.UTC).lessonsFinished()).isZero();

        // On Thursday Ben finishes a step that he began on Monday and is excused his last, and Ada only looks again.
        open(ben, "spin").run(1, "w", "turn");
        school.get(TeacherOverrides.class).excuse(tess, ben.id(), at("ask"), true);
        open(ada, "spin").run(1, "w", "turn");
        Overview thursday =
                of(new OverviewFilter(Optional.of(nineB), Optional.empty(), THURSDAY, THURSDAY, ZoneOffset.UTC));
        assertThat(thursday.funnels())
                .extracting(Overview.Funnel::students, Overview.Funnel::finished)
                .containsExactly(tuple(1, 1));
        assertThat(thursday.classes().getFirst().work().finished()).isOne().isEqualTo(thursday.stepsFinished());
        assertThat(between(MONDAY, MONDAY, ZoneOffset.UTC)
                        .funnels()
                        .getFirst()
                        .steps()
                        .get(1)
                        .work()
                        .finished())
                .as("by Monday night")
                .isEqualTo(2);
    }

    @Test
    void theHardestStepsHaveTheMostFailuresForEachStudentAndOneStudentAloneRanksLast() {
        assertThat(between(MONDAY, THURSDAY, ZoneOffset.UTC).hardest())
                .extracting(Overview.StepWorked::stepRef, step -> step.work().failuresPerVisit())
                .containsExactly(tuple(at("ask"), 7 / 3.0), tuple(at("spin"), 4 / 3.0), tuple(at("only"), 4.0));
    }

    @Test
    void classesStandSideBySideAndAdaCountsInBoth() {
        assertThat(between(MONDAY, THURSDAY, ZoneOffset.UTC).classes())
                .extracting(
                        worked -> worked.schoolClass().name(),
                        Overview.ClassWorked::students,
                        Overview.ClassWorked::activeStudents,
                        Overview.ClassWorked::work,
                        Overview.ClassWorked::finishedPerStudent,
                        worked -> worked.activePerStudent().toSeconds())
                .containsExactly(
                        tuple("9b", 4, 3, work(4 + 4 + 3, 4 + 2 + 2, 1, 4 + 5 + 2, 120 + 180 + 810), 2.0, 277L),
                        tuple("9c", 2, 2, work(4 + 3, 4 + 1, 0, 4 + 4, 120 + 90), 2.5, 105L));
    }

    @Test
    void theFiltersNarrowEveryFigure() {
        Overview ofClass =
                of(new OverviewFilter(Optional.of(nineC), Optional.empty(), MONDAY, THURSDAY, ZoneOffset.UTC));
        assertThat(ofClass.timeline())
                .extracting(Overview.Period::stepsFinished)
                .containsExactly(2, 2, 0, 1);
        assertThat(ofClass.funnels()).extracting(Overview.Funnel::students).containsExactly(2, 1);
        assertThat(ofClass.classes()).hasSize(1);

        Overview ofLesson =
                of(new OverviewFilter(Optional.empty(), Optional.of("extra"), MONDAY, THURSDAY, ZoneOffset.UTC));
        assertThat(ofLesson.activeStudents()).isEqualTo(1);
        assertThat(ofLesson.classes())
                .extracting(Overview.ClassWorked::work)
                .containsExactly(Overview.Work.NONE, work(1, 0, 0, 4, 60));

        Overview ofMonday = between(MONDAY, MONDAY, ZoneOffset.UTC);
        assertThat(ofMonday.activeStudents()).isEqualTo(3);
        assertThat(ofMonday.hardest()).extracting(Overview.StepWorked::stepRef).containsExactly(at("spin"));
    }

    @Test
    void visitsAreFoundOnEitherSideOfARangesEnd() {
        school.database()
                .jdbc()
                .sql("alter table visit alter column id restart with " + (VisitBatches.IDS_AT_A_TIME - 1))
                .update();
        open(dee, "read").carryOn(1);
        open(cyd, "read").carryOn(1);

        assertThat(between(THURSDAY, THURSDAY, ZoneOffset.UTC).timeline())
                .containsExactly(new Overview.Period(THURSDAY, 4, 3));
    }

    @Test
    void datesThatMakeNoSenseAreRefused() {
        assertThatThrownBy(() -> between(THURSDAY, MONDAY, ZoneOffset.UTC))
                .hasMessageContaining("“From” is later than “To”");
        assertThatThrownBy(() -> between(MONDAY.minusYears(20), MONDAY, ZoneOffset.UTC))
                .hasMessageContaining("20 years");
    }

    private Overview between(LocalDate from, LocalDate to, ZoneId zone) {
        return of(new OverviewFilter(Optional.empty(), Optional.empty(), from, to, zone));
    }

    private Overview of(OverviewFilter filter) {
        return school.get(Overviews.class).of(school.admin(), filter);
    }

    private static Overview.Work work(int begun, int finished, int assisted, int failures, int seconds) {
        return new Overview.Work(begun, finished, assisted, failures, Duration.ofSeconds(seconds));
    }
}
