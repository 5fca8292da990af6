package dev.pinion.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.lesson.Task;
import dev.pinion.refusal.RefusedException;
import dev.pinion.report.GridCell;
import dev.pinion.report.StudentWork;
import dev.pinion.report.StudentWorkQuery;
import dev.pinion.run.AttemptResult;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HelpRulesTest extends ProgressFixture {
    @Test
    void hintsComeOneAtATimeAndCostNothing() {
        assertThat(hints()).isEmpty();
        progress.nextHint(ada, at("spin"), "turn");
        assertThat(hints()).containsExactly("First hint");
        progress.nextHint(ada, at("spin"), "turn");
        assertThat(hints()).containsExactly("First hint", "Second hint");
        assertThatThrownBy(() -> progress.nextHint(ada, at("spin"), "turn")).hasMessage("There are no more hints.");

        run(ada, "turn");
        assertThat(open(ada, "spin").credit("turn")).contains(TaskCredit.EARNED);
    }

    @Test
    void showMeUnlocksAfterTheLastHintAndAPassOnTheSameNumbersStaysAssisted() {
        open(ada, "spin");
        progress.nextHint(ada, at("spin"), "turn");
        assertSolutionIsLocked();

        progress.nextHint(ada, at("spin"), "turn");
        progress.showSolution(ada, at("spin"), "turn");
        run(ada, "turn", "fast");

        assertThat(open(ada, "spin").solutionShown()).isTrue();
        assertThat(open(ada, "spin").credit("turn")).contains(TaskCredit.ASSISTED);
        assertThat(open(ada, "spin").status()).isEqualTo(StepStatus.ASSISTED);
    }

    @Test
    void showMeUnlocksAfterThreeRunsThatGetNoFurtherAndLeavesEarnedGoalsAlone() {
        run(ada, "turn");
        run(ada, "turn");
        run(ada);
        assertSolutionIsLocked();

        run(ada);
        progress.showSolution(ada, at("spin"), "fast");

        assertThat(open(ada, "spin").credit("turn")).contains(TaskCredit.EARNED);
        assertThat(open(ada, "spin").credit("fast")).contains(TaskCredit.ASSISTED);
    }

    @Test
    void showMeRevealsAQuestionAfterThreeWrongAnswers() {
        open(ada, "ask");
        for (String wrong : List.of("1", "2", "3")) {
            assertThatThrownBy(() -> progress.showAnswer(ada, at("ask"), "sum")).isInstanceOf(RefusedException.class);
            progress.answer(ada, at("ask"), "sum", wrong);
        }

        progress.showAnswer(ada, at("ask"), "sum");

        assertThat(open(ada, "ask").credit("sum")).contains(TaskCredit.ASSISTED);
    }

    @Test
    void showMeGivesAwayOnlyTheGoalThatTheStudentIsStuckOn() {
        StepProgress shown = beShownTurn();

        assertThat(shown.assistedGoals()).extracting(Task::id).containsExactly("turn");
        assertThat(shown.done("fast") || shown.done("flat-out")).isFalse();
        assertThat(shown.failuresUntilShowMe(shown.stuckGoal().orElseThrow())).isEqualTo(3);
        assertThat(progress.showSolution(ada, at("spin"), "turn").assistedGoals())
                .as("shown again")
                .hasSize(1);
    }

    @Test
    void aShownGoalIsEarnedOnFreshNumbersAndTheHelpStaysOnRecord() {
        StepProgress shown = beShownTurn();
        AttemptResult besideTheSolution = attempt(shown.seed(), "turn");

        StepProgress fresh = progress.tryAlone(ada, at("spin"));
        assertThat(fresh.variant().values()).isNotEqualTo(shown.variant().values());
        assertThat(fresh.solutionShown()).isFalse();
        assertThat(progress.tryAlone(ada, at("spin")).seed())
                .as("after a second click")
                .isEqualTo(fresh.seed());
        assertThat(progress.record(ada, at("spin"), besideTheSolution).credit("turn"))
                .contains(TaskCredit.ASSISTED);
        run(ada, "turn", "fast");

        assertThat(open(ada, "spin").status()).isEqualTo(StepStatus.DONE);
        assertThat(services.get(StudentWorkQuery.class)
                        .of(ada, ada.id(), at("spin"))
                        .tasks())
                .filteredOn(StudentWork.TaskWork::afterHelp)
                .extracting(task -> task.task().id())
                .containsExactly("turn");
    }

    @Test
    void seeingTheSolutionOnTheFreshNumbersSpendsThemToo() {
        beShownTurn();
        progress.tryAlone(ada, at("spin"));
        progress.showSolution(ada, at("spin"), "turn");

        run(ada, "turn");

        assertThat(open(ada, "spin").credit("turn")).contains(TaskCredit.ASSISTED);
    }

    @Test
    void freshNumbersKeepADoneQuestionsOwnAndBringNoNewTries() throws IOException {
        serve(OPEN_LESSON.replace("## Ask", """
                ```question
                {id: aim, type: number, ask: The target?, answer: target}
                ```
                ```question
                {id: twice, type: number, ask: Twice that?, answer: 2 * target, attempts: 2}
                ```
                ## Ask"""));
        StepProgress first = open(ada, "spin");
        progress.answer(
                ada, at("spin"), "aim", String.valueOf(first.variant().values().get("target")));
        progress.answer(ada, at("spin"), "twice", "0");
        beShownTurn();

        StepProgress fresh = progress.tryAlone(ada, at("spin"));

        assertThat(fresh.seedOf("aim")).isEqualTo(first.seed());
        assertThat(fresh.answers("aim")).hasSize(1);
        assertThat(fresh.seedOf("twice")).isEqualTo(fresh.seed());
        assertThat(progress.answer(ada, at("spin"), "twice", "0").progress().credit("twice"))
                .contains(TaskCredit.ASSISTED);
    }

    @Test
    void earningAGoalClearsStuckAndLocksShowMeForTheNext() {
        IntStream.range(0, 3).forEach(failure -> run(ada));
        assertThat(cell()).isEqualTo(GridCell.Status.STUCK);

        run(ada, "turn");

        assertThat(cell()).isEqualTo(GridCell.Status.WORKING);
        assertSolutionIsLocked();
    }

    @Test
    void earningAGoalClearsStuckThatCameFromTheTimeSpent() {
        open(ada, "spin");
        for (int minute = 0; minute < 10; minute++) {
            services.letPass(Duration.ofMinutes(1));
            progress.saveSettings(ada, at("spin"), Map.of());
        }
        assertThat(cell()).isEqualTo(GridCell.Status.STUCK);

        run(ada, "turn");

        assertThat(cell()).isEqualTo(GridCell.Status.WORKING);
    }

    @Test
    void anotherGoalThatIsPassedBesideTheSolutionIsEarnedAfterHelpEvenIfItIsStoredLate() {
        AttemptResult stillInTrials = attempt(beShownTurn().seed(), "flat-out");
        run(ada, "fast");
        progress.tryAlone(ada, at("spin"));

        progress.record(ada, at("spin"), stillInTrials);

        assertThat(column("select task_id from completion where credit = 'EARNED' and after_help", String.class))
                .containsOnly("fast", "flat-out");
    }

    private GridCell.Status cell() {
        return services.get(StudentWorkQuery.class)
                .of(ada, ada.id(), at("spin"))
                .cell()
                .status();
    }

    private StepProgress beShownTurn() {
        open(ada, "spin");
        progress.nextHint(ada, at("spin"), "turn");
        progress.nextHint(ada, at("spin"), "turn");
        return progress.showSolution(ada, at("spin"), "turn");
    }

    private void assertSolutionIsLocked() {
        String stuck = open(ada, "spin").stuckGoal().orElseThrow().id();
        assertThatThrownBy(() -> progress.showSolution(ada, at("spin"), stuck)).hasMessageContaining("unlocks after");
        assertThat(open(ada, "spin").solutionShown()).isFalse();
    }

    private List<String> hints() {
        StepProgress work = open(ada, "spin");
        return work.hints(at("spin").step().task("turn").orElseThrow()).stream()
                .map(hint -> hint.plainText(work.variant()))
                .toList();
    }
}
