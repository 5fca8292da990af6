package dev.pinion.workflow;

import static dev.pinion.progress.StepStatus.DONE;
import static dev.pinion.progress.StepStatus.OPEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.catalog.StepRef;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Edits that bring back what an earlier one removed. */
class RestoringTest extends EditedLesson {
    private static final String INTRO = "## Intro\nHello.\n";

    @Test
    void workReturnsToAStepThatComesBackSlightlyChanged() throws IOException {
        serve(INTRO + "## Spin\n" + SCENE);
        earn("spin", "turn");

        for (String changed : List.of(
                SCENE.replace("1.5", "1.6"), SCENE.replace("Turn it", "Spin it up"), SCENE.replace("turn:", "go:"))) {
            serve(INTRO);
            serve(INTRO + "## Spin\n" + changed);

            assertThat(progress.read(sam, at("spin"))
                            .done(at("spin").step().tasks().getFirst().id()))
                    .as(changed)
                    .isTrue();
            serve(INTRO + "## Spin\n" + SCENE);
        }
    }

    @Test
    void theQuestionsOfAStepThatComesBackAreMatchedByContent() throws IOException {
        serve(INTRO + "## Quiz\n" + question("q1", 1) + question("q2", 2));
        answer(at("quiz"), "q1", 1);
        serve(INTRO);

        serve(INTRO + "## Quiz\n" + question("q1", 2));
        assertThat(responses("quiz", "q1")).isEmpty();
        assertThat(states()).containsExactly(OPEN, OPEN);

        serve(INTRO + "## Quiz\n" + question("q1", 2) + question("q2", 1));
        assertThat(responses("quiz", "q2")).containsExactly("10");
    }

    @Test
    void anExerciseThatComesBackInPlaceOfAnotherShowsItsOwnWork() throws IOException {
        serve(exercises(1, 2));
        answer(at("exercise-1"), "q", 1);
        answer(at("exercise-2"), "q", 7);
        serve(exercises(1));

        serve(exercises(2));
        assertThat(responses("exercise-1", "q")).containsExactly("70");
        assertThat(states()).containsExactly(OPEN);

        serve(exercises(2, 1));
        assertThat(states()).containsExactly(OPEN, DONE);
    }

    @Test
    void aQuestionThatIsCutInOneEditAndPastedInALaterOneKeepsItsAnswers() throws IOException {
        String kept = "## Sums\n" + question("a", 1);
        serve(kept + question("b", 2));
        answer(at("sums"), "b", 7);
        serve(kept);

        serve(kept + "## More\n" + question("b", 2));
        assertThat(responses("more", "b")).containsExactly("70");
        answer(at("more"), "b", 2);
        serve(kept);

        serve(kept + question("b", 2));
        assertThat(responses("sums", "b")).containsExactly("70", "20");
    }

    @Test
    void aQuestionThatComesBackRewordedBringsTheAnswersFromItsLatestPlace() throws IOException {
        String kept = "## Sums\n" + question("a", 1);
        serve(kept + question("b", 2));
        answer(at("sums"), "b", 7);
        serve(kept);
        serve(kept + "## More\n" + question("b", 2));
        answer(at("more"), "b", 2);
        serve(kept);

        serve(kept + question("b", 2).replace("What is", "So what is"));

        assertThat(responses("sums", "b")).containsExactly("70", "20");
    }

    @Test
    void aStepThatWasEmptiedBeforeItWasRemovedComesBackWhole() throws IOException {
        String whole = INTRO + "## Spin\nStart the motor and watch.\n" + SCENE;
        serve(whole);
        earn("spin", "turn");
        serve(INTRO + "## Spin\nBeing repaired.\n");
        serve(INTRO);

        serve(whole);

        assertThat(states()).containsExactly(OPEN, DONE);
    }

    @Test
    void aGoalThatIsUsedAgainInAnotherSceneBringsNothingBack() throws IOException {
        serve(INTRO + "## Warm up\nOne wheel with its own motor.\n" + SCENE);
        earn("warm-up", "turn");
        serve(INTRO);

        serve(INTRO + "## Final challenge\nNow a heavy one.\n" + SCENE.replace("0.4", "1.5"));

        assertThat(states()).containsExactly(OPEN, OPEN);
    }

    @Test
    void aNewExerciseThatAsksInTheSameWordsBringsNothingBack() throws IOException {
        String exercise =
                "## Exercise\n%s\n```question\n{id: q, type: number, ask: What is its speed?, answer: %d}\n```\n";
        serve(INTRO + exercise.formatted("A car goes 100 m in 10 s.", 10));
        answer(at("exercise"), "q", 1);
        serve(INTRO);

        serve(INTRO + exercise.formatted("Sound crosses 680 metres within two seconds.", 340));

        assertThat(responses("exercise", "q")).isEmpty();
    }

    @Test
    void aPageThatWasOpenAllAlongStillCounts() throws IOException {
        serve(INTRO + "## Quiz\n" + question("q", 1));
        StepRef open = at("quiz");
        progress.open(sam, open);
        serve(INTRO);
        serve(INTRO + "## Quiz\nIt is back.\n" + question("q", 1));

        progress.answer(sam, open, "q", "10");

        assertThat(responses("quiz", "q")).containsExactly("10");
    }
}
