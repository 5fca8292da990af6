package dev.pinion.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.lesson.Mark;
import dev.pinion.refusal.RefusedException;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnswerRulesTest extends ProgressFixture {
    @BeforeEach
    void openBothSteps() {
        open(ada, "ask");
        open(ada, "drop");
    }

    @Test
    void keepsEveryAnswerThatCouldBeReadAndTheVerdictIsFinal() {
        assertThat(answer("sum", "5")).isInstanceOf(Mark.Wrong.class);
        assertThat(answer("sum", "16,000")).isInstanceOf(Mark.Unreadable.class);
        assertThat(answer("sum", "0".repeat(1000) + "4")).isInstanceOf(Mark.Unreadable.class);
        assertThat(answer("sum", "8/2")).isInstanceOf(Mark.Right.class);

        assertThatThrownBy(() -> answer("sum", "5")).hasMessage("You have answered this already.");
        assertThat(open(ada, "ask").answers("sum"))
                .extracting(Answer::response, Answer::correct)
                .containsExactly(tuple("5", false), tuple("8/2", true));
        assertThat(open(ada, "ask").credit("sum")).contains(TaskCredit.EARNED);
    }

    @Test
    void aHiddenQuestionCannotBeAnswered() {
        assertThatThrownBy(() -> answer("product", "6")).hasMessage("That task is not open to you yet.");
    }

    @Test
    void usingUpTheAttemptsCountsAsAssisted() {
        answer("sum", "4");
        answer("product", "5");
        assertThat(open(ada, "ask").status()).isEqualTo(StepStatus.OPEN);

        answer("product", "7");
        assertThat(open(ada, "ask").status()).isEqualTo(StepStatus.ASSISTED);
    }

    @Test
    void manyTabsAtOnceGetNoExtraAttempts() throws InterruptedException {
        answer("sum", "4");
        Callable<Mark> guess = () -> answer("product", "5");
        try (var tabs = Executors.newFixedThreadPool(6)) {
            assertThat(tabs.invokeAll(Collections.nCopies(6, guess)))
                    .filteredOn(result -> result.state() == Future.State.FAILED)
                    .hasSize(4)
                    .allMatch(result -> result.exceptionNow() instanceof RefusedException);
        }

        assertThat(open(ada, "ask").answers("product")).hasSize(2);
    }

    @Test
    void aPredictionIsMeasuredOnTheRevisionThatItWasLockedOn() throws IOException {
        open(ada, "drop");
        progress.answer(ada, at("drop"), "fall", "3");

        serve(OPEN_LESSON.replace("at: 0.5", "at: 0.25").replace("## Drop", "## Fall"));

        // v = g t, at the half second that was asked about.
        assertThat(open(ada, "fall")
                        .pendingPredictions()
                        .getFirst()
                        .outcome(List.of())
                        .orElseThrow())
                .isCloseTo(9.81 * 0.5, within(0.01));
    }

    @Test
    void aPredictionHoldsTheRunUntilItIsLockedAndIsDoneOnceMeasured() {
        assertThat(open(ada, "drop").needsPrediction()).isTrue();
        assertThatThrownBy(() -> progress.measure(ada, at("drop"), "fall", 4.9))
                .hasMessage("Lock in your prediction first.");

        progress.answer(ada, at("drop"), "fall", "3 m/s");
        assertThat(open(ada, "drop").needsPrediction()).isFalse();
        assertThat(open(ada, "drop").pendingPredictions())
                .extracting(pending -> pending.prediction().id())
                .containsExactly("fall");
        assertThatThrownBy(() -> progress.answer(ada, at("drop"), "fall", "4.9"))
                .isInstanceOf(RefusedException.class);

        progress.measure(ada, at("drop"), "fall", 4.9);
        progress.measure(ada, at("drop"), "fall", 1);
        assertThat(open(ada, "drop").lockedPrediction("fall"))
                .contains(new LockedPrediction(3, OptionalDouble.of(4.9)));
        assertThat(open(ada, "drop").status()).isEqualTo(StepStatus.DONE);
    }

    @Test
    void aRunThatGivesNoNumberStillCompletesThePrediction() {
        progress.answer(ada, at("drop"), "fall", "3");
        progress.measure(ada, at("drop"), "fall", Double.NaN);

        assertThat(open(ada, "drop").lockedPrediction("fall"))
                .contains(new LockedPrediction(3, OptionalDouble.empty()));
        assertThat(open(ada, "drop").status()).isEqualTo(StepStatus.DONE);
    }

    private Mark answer(String question, String response) {
        return progress.answer(ada, at("ask"), question, response).mark();
    }
}
