package dev.pinion.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.refusal.RefusedException;
import java.util.List;
import org.junit.jupiter.api.Test;

class HelpTest extends ProgressFixture {
    @Test
    void hintsComeOneAtATimeAndCostNothing() {
        assertThat(hints()).isEmpty();
        help.nextHint(ada, at("spin"), "turn");
        assertThat(hints()).containsExactly("First hint");
        help.nextHint(ada, at("spin"), "turn");
        assertThat(hints()).containsExactly("First hint", "Second hint");
        assertThatThrownBy(() -> help.nextHint(ada, at("spin"), "turn")).hasMessage("There are no more hints.");

        run(ada, "turn");
        assertThat(open(ada, "spin").credit("turn")).contains(TaskCredit.EARNED);
    }

    @Test
    void showMeUnlocksAfterTheLastHintAndAssistedIsFinal() {
        open(ada, "spin");
        help.nextHint(ada, at("spin"), "turn");
        assertSolutionIsLocked();

        help.nextHint(ada, at("spin"), "turn");
        help.showSolution(ada, at("spin"));
        run(ada, "turn", "fast");

        assertThat(open(ada, "spin").solutionShown()).isTrue();
        assertThat(open(ada, "spin").credit("turn")).contains(TaskCredit.ASSISTED);
        assertThat(open(ada, "spin").state()).isEqualTo(StepStatus.ASSISTED);
    }

    @Test
    void showMeUnlocksAfterThreeRunsThatGetNoFurtherAndLeavesEarnedGoalsAlone() {
        run(ada, "turn");
        run(ada, "turn");
        run(ada);
        assertSolutionIsLocked();

        run(ada);
        help.showSolution(ada, at("spin"));

        assertThat(open(ada, "spin").credit("turn")).contains(TaskCredit.EARNED);
        assertThat(open(ada, "spin").credit("fast")).contains(TaskCredit.ASSISTED);
    }

    @Test
    void showMeRevealsAQuestionAfterThreeWrongAnswers() {
        open(ada, "ask");
        for (String wrong : List.of("1", "2", "3")) {
            assertThatThrownBy(() -> help.showAnswer(ada, at("ask"), "sum")).isInstanceOf(RefusedException.class);
            questions.answer(ada, at("ask"), "sum", wrong);
        }

        help.showAnswer(ada, at("ask"), "sum");

        assertThat(open(ada, "ask").credit("sum")).contains(TaskCredit.ASSISTED);
    }

    private void assertSolutionIsLocked() {
        assertThatThrownBy(() -> help.showSolution(ada, at("spin"))).hasMessageContaining("unlocks after");
        assertThat(open(ada, "spin").solutionShown()).isFalse();
    }

    private List<String> hints() {
        StepProgress work = open(ada, "spin");
        return work.hints(at("spin").step().task("turn").orElseThrow()).stream()
                .map(hint -> hint.plainText(work.variant()))
                .toList();
    }
}
