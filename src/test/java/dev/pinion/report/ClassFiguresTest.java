package dev.pinion.report;

import static dev.pinion.report.GridCell.Status.ASSISTED;
import static dev.pinion.report.GridCell.Status.DONE;
import static dev.pinion.report.GridCell.Status.EXCUSED;
import static dev.pinion.report.GridCell.Status.NOT_STARTED;
import static dev.pinion.report.GridCell.Status.STUCK;
import static dev.pinion.report.GridCell.Status.WORKING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.catalog.Catalog;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.People;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.AttemptLookup;
import dev.pinion.progress.LockedPrediction;
import dev.pinion.progress.SetAsideWork;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.TaskCredit;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.refusal.RefusedException;
import dev.pinion.report.visit.VisitBatches;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a teacher sees of the {@link SmallSchool}. */
class ClassFiguresTest extends SmallSchool {
    @Test
    void theGridHasEveryMemberAtEveryStep() {
        assertThat(grid().rows())
                .extracting(ClassGrid.Row::student, ClassFiguresTest::statuses)
                .containsExactly(
                        tuple(ada, List.of(DONE, DONE, DONE, DONE)),
                        tuple(ben, List.of(DONE, STUCK, WORKING, DONE)),
                        tuple(cyd, List.of(NOT_STARTED, ASSISTED, STUCK, DONE)),
                        tuple(dee, List.of(NOT_STARTED, EXCUSED, NOT_STARTED, NOT_STARTED)));
    }

    @Test
    void theHelpListSaysWhyWithTheMostReasonsFirst() {
        assertThat(needingHelp())
                .extracting(
                        StuckStudent::student,
                        StuckStudent::stepRef,
                        stuck -> stuck.cell().troubles())
                .containsExactly(
                        tuple(ben, at("spin"), List.of("3 failed tries", "hints used up")),
                        tuple(cyd, at("ask"), List.of("12 minutes on the step")));
        // 10 + 20 + 5 seconds of reading, Ada's 60 and Ben's 120.
        assertThat(needingHelp().getFirst().lastActive()).isEqualTo("2030-01-07T09:03:35Z");
    }

    @Test
    void theHelpListCoversEveryLessonAndLetsGoOfThoseWhoGetThrough() {
        open(dee, "only").answer(1, "7").answer(1, "8").answer(1, "9");
        open(ben, "spin").run(1, "w", "turn");
        school.get(TeacherOverrides.class).excuse(tess, cyd.id(), at("ask"), true);

        assertThat(needingHelp())
                .extracting(StuckStudent::student, StuckStudent::stepRef)
                .containsExactly(tuple(dee, at("only")));
        assertThat(school.get(ClassGrids.class).begun(tess, nineB))
                .containsExactly(forces(), at("only").lesson());
    }

    @Test
    void aDisabledStudentIsStuckNowhereUntilEnabledAgain() {
        school.get(People.class).setDisabled(school.admin(), ben.id(), true);

        assertThat(needingHelp()).extracting(StuckStudent::student).containsExactly(cyd);
        assertThat(statuses(grid().rows().get(1))).containsExactly(DONE, WORKING, WORKING, DONE);
        assertThat(school.get(StudentWorkQuery.class)
                        .of(tess, ben.id(), at("spin"))
                        .cell()
                        .troubles())
                .isEmpty();

        school.get(People.class).setDisabled(school.admin(), ben.id(), false);
        assertThat(needingHelp()).extracting(StuckStudent::student).containsExactly(ben, cyd);
    }

    @Test
    void namesakesAreToldApartEvenWhereOnlyOneIsListed() {
        People people = school.get(People.class);
        people.addToClass(
                school.admin(),
                nineB,
                people.create(school.admin(), "b2", "Ben", Role.STUDENT)
                        .account()
                        .id());

        assertThat(grid().rows())
                .extracting(ClassGrid.Row::name)
                .containsExactly("Ada", "Ben (ben)", "Ben (b2)", "Cyd", "Dee");
        assertThat(needingHelp()).extracting(StuckStudent::name).containsExactly("Ben (ben)", "Cyd");

        Classes classes = school.get(Classes.class);
        classes.rename(school.admin(), nineC, "9B");
        assertThat(classes.distinctName(tess, nineB)).isEqualTo("9b");
        assertThat(classes.distinctName(school.admin(), nineB)).isEqualTo("9b (Tess)");
        classes.create(tess, "9b");
        assertThat(classes.distinctName(tess, nineB)).isEqualTo("9b (no. %d)", nineB);
        assertThat(classes.distinctName(school.admin(), nineB)).isEqualTo("9b (Tess, no. %d)", nineB);
    }

    @Test
    void wrongAnswersToAQuestionThatIsNowDoneAreNoReason() {
        open(ben, "ask").answer(1, "6");
        assertThat(statuses(grid().rows().get(1)).get(2)).isEqualTo(STUCK);

        open(ben, "ask").answer(1, "4");
        assertThat(statuses(grid().rows().get(1)).get(2)).isEqualTo(WORKING);
    }

    @Test
    void eachStepCountsWhoReachedAndFinishedItTheirTimeAndTheirHints() {
        assertThat(steps())
                .extracting(
                        StepFigures::reached,
                        StepFigures::finished,
                        StepFigures::assisted,
                        step -> step.medianActive().toSeconds(),
                        StepFigures::hints,
                        StepFigures::hinted)
                .containsExactly(
                        tuple(2, 2, 0, 15L, 0, 0), // 10 and 20 s
                        tuple(3, 2, 1, 90L, 4, 2), // 60, 90 and 120 s; Dee is excused, but never came
                        tuple(3, 1, 0, 50L, 1, 1), // 40, 50 and 720 s
                        tuple(3, 3, 0, 0L, 0, 0));
    }

    @Test
    void wrongAnswersCountEachStudentOnceHoweverTheyWereTyped() {
        open(dee, "ask").answer(1, "22").answer(1, "5").answer(1, "50");

        assertThat(steps().get(2).mistakes())
                .extracting(mistakes -> mistakes.question().id(), StepFigures.Mistakes::commonest)
                .containsExactly(
                        tuple("sum", List.of(wrong("5", 3), wrong("22", 2), wrong("3", 1))),
                        tuple("sky", List.of(wrong("Red", 2))));
    }

    @Test
    void eachPredictionIsSetAgainstItsOwnOutcome() {
        open(dee, "drop").predict("1").measure(Double.NaN);

        // 4.6 for 5 is close, 2 for 5 is low, and 9 for 4 is high. Dee's run gave no number.
        assertThat(steps().get(3).predictions())
                .extracting("low", "close", "high", "medianPredicted", "medianMeasured")
                .containsExactly(tuple(1, 1, 1, 4.6, 5.0));
    }

    @Test
    void aCellOpensAttemptsFormulasAnswersAndPredictions() {
        assertThat(work(ada, "spin").attempts())
                .extracting(
                        run -> run.outcome() == AttemptOutcome.PASSED,
                        StudentWork.Run::formulas,
                        StudentWork.Run::length)
                .containsExactly(
                        tuple(true, List.of("Rule = 2 * w"), Duration.ofMillis(1500)),
                        tuple(false, List.of("Rule = w - 1"), Duration.ofMillis(1500)));
        assertThat(work(cyd, "ask").tasks())
                .extracting(
                        StudentWork.TaskWork::credit,
                        StudentWork.TaskWork::hints,
                        task -> task.answers().stream()
                                .map(answer -> answer.response() + " " + answer.correct())
                                .toList())
                .containsExactly(
                        tuple(Optional.of(TaskCredit.EARNED), 0, List.of("3 false", "4 true")),
                        tuple(Optional.empty(), 1, List.of("Red false")));
        assertThat(work(ben, "drop").tasks().getFirst().lockedPrediction())
                .contains(new LockedPrediction(2, OptionalDouble.of(5)));
    }

    @Test
    void aChoiceKeepsItsWordsAfterTheOptionIsReworded() throws IOException {
        Files.writeString(lessons.resolve("forces.md"), FORCES.replace("Red", "Green"));
        try (var restarted = new TestServices(school.database(), lessons)) {
            Lesson edited =
                    restarted.get(Catalog.class).find("forces").orElseThrow().lesson();
            StepFigures ask =
                    restarted.get(StepStatistics.class).of(tess, nineB, edited).get(2);

            assertThat(ask.mistakes().getLast().commonest()).containsExactly(wrong("Red", 2));
        }
    }

    @Test
    void aResetCanBeUndoneAndWhatWasDoneSinceIsKeptToo() {
        TeacherOverrides overrides = school.get(TeacherOverrides.class);
        StudentWork before = work(ben, "spin");
        overrides.reset(tess, ben.id(), at("spin"));
        StepProgress afresh = school.get(StudentProgress.class).open(ben, at("spin"));
        school.get(StudentProgress.class)
                .nextHint(ben, at("spin"), afresh.visibleTasks().getFirst().id());
        StudentWork since = work(ben, "spin");
        SetAsideWork first = overrides.setAside(tess, ben.id(), at("spin")).getFirst();
        assertThat(first.resetBy()).contains(tess.displayName());
        assertThat(school.get(AttemptLookup.class)
                        .find(school.admin(), before.attempts().getFirst().id()))
                .isEmpty();

        overrides.undoReset(tess, ben.id(), at("spin"), first.id());
        assertThat(work(ben, "spin")).isEqualTo(before);
        assertThatThrownBy(() -> overrides.undoReset(tess, ben.id(), at("spin"), first.id()))
                .hasMessageContaining("undone already");

        long second = overrides.setAside(tess, ben.id(), at("spin")).getFirst().id();
        assertThatThrownBy(() -> overrides.undoReset(tess, dee.id(), at("spin"), second))
                .isInstanceOf(RefusedException.class);
        overrides.undoReset(tess, ben.id(), at("spin"), second);
        assertThat(work(ben, "spin")).isEqualTo(since);
    }

    @Test
    void aResetSetsAsideOneStepOfOneStudent() {
        school.get(TeacherOverrides.class).reset(tess, ben.id(), at("spin"));

        assertThat(work(ben, "spin")).isEqualTo(new StudentWork(GridCell.NOT_STARTED, 0, List.of(), List.of()));
        assertThat(statuses(grid().rows().get(1))).containsExactly(DONE, NOT_STARTED, WORKING, DONE);
        assertThat(steps().get(1))
                .extracting(StepFigures::reached, StepFigures::hints)
                .containsExactly(2, 2);
    }

    @Test
    void anExcuseCanBeTakenBack() {
        school.get(TeacherOverrides.class).excuse(tess, dee.id(), at("spin"), false);

        assertThat(statuses(grid().rows().getLast())).containsOnly(NOT_STARTED);
    }

    @Test
    void aClassTooLargeToReadAtOnceLosesNobodyAndCountsNobodyTwice() {
        Account[] members = IntStream.rangeClosed(0, VisitBatches.MEMBERS_AT_A_TIME)
                .mapToObj(number -> school.student("student" + number))
                .toArray(Account[]::new);
        long large = school.classOf(tess, "Large", members).id();
        Stream.of(members).forEach(member -> open(member, "only").answer(1, "9"));

        StepFigures only = school.get(StepStatistics.class)
                .of(tess, large, at("only").lesson())
                .getFirst();

        assertThat(only.reached()).isEqualTo(members.length);
        assertThat(only.mistakes().getFirst().commonest()).containsExactly(wrong("9", members.length));
    }

    private ClassGrid grid() {
        return school.get(ClassGrids.class).of(tess, nineB, forces());
    }

    private List<StuckStudent> needingHelp() {
        return school.get(ClassGrids.class).needingHelp(tess, nineB);
    }

    private List<StepFigures> steps() {
        return school.get(StepStatistics.class).of(tess, nineB, forces());
    }

    private StudentWork work(Account student, String step) {
        return school.get(StudentWorkQuery.class).of(tess, student.id(), at(step));
    }

    private static List<GridCell.Status> statuses(ClassGrid.Row row) {
        return row.steps().stream().map(GridCell::status).toList();
    }

    private static StepFigures.WrongAnswer wrong(String answer, int students) {
        return new StepFigures.WrongAnswer(answer, students);
    }
}
