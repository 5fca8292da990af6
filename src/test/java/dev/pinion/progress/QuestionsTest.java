package dev.pinion.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.lesson.Mark;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.refusal.RefusedException;
import java.util.Collections;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QuestionsTest extends ProgressFixture {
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
        assertThat(open(ada, "ask").answers("sum")).containsExactly(new Answer("5", false), new Answer("8/2", true));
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
        assertThat(open(ada, "ask").state()).isEqualTo(StepStatus.OPEN);

        answer("product", "7");
        assertThat(open(ada, "ask").state()).isEqualTo(StepStatus.ASSISTED);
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
    void aPredictionHoldsTheRunUntilItIsLockedAndIsDoneOnceMeasured() {
        assertThat(open(ada, "drop").held()).isTrue();
        assertThatThrownBy(() -> runs.measure(ada, at("drop"), "fall", 4.9))
                .hasMessage("Lock in your prediction first.");

        questions.answer(ada, at("drop"), "fall", "3 m/s");
        assertThat(open(ada, "drop").held()).isFalse();
        assertThat(open(ada, "drop").awaitingOutcome())
                .extracting(Prediction::id)
                .containsExactly("fall");
        assertThatThrownBy(() -> questions.answer(ada, at("drop"), "fall", "4.9"))
                .isInstanceOf(RefusedException.class);

        runs.measure(ada, at("drop"), "fall", 4.9);
        runs.measure(ada, at("drop"), "fall", 1);
        assertThat(open(ada, "drop").lockedPrediction("fall"))
                .contains(new LockedPrediction(3, OptionalDouble.of(4.9)));
        assertThat(open(ada, "drop").state()).isEqualTo(StepStatus.DONE);
    }

    @Test
    void aRunThatGivesNoNumberStillCompletesThePrediction() {
        questions.answer(ada, at("drop"), "fall", "3");
        runs.measure(ada, at("drop"), "fall", Double.NaN);

        assertThat(open(ada, "drop").lockedPrediction("fall"))
                .contains(new LockedPrediction(3, OptionalDouble.empty()));
        assertThat(open(ada, "drop").state()).isEqualTo(StepStatus.DONE);
    }

    private Mark answer(String question, String response) {
        return questions.answer(ada, at("ask"), question, response);
    }
}
