package dev.pinion.workflow;

import static dev.pinion.progress.StepStatus.DONE;
import static dev.pinion.progress.StepStatus.OPEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pinion.account.Account;
import dev.pinion.account.AdminSetup;
import dev.pinion.account.Registration;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.PastRevisions;
import dev.pinion.report.Overview;
import dev.pinion.report.OverviewFilter;
import dev.pinion.report.Overviews;
import dev.pinion.testing.AccountForms;
import java.io.IOException;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Edits that move things about, so that an id no longer names what it did. */
class RearrangingTest extends EditedLesson {
    @Test
    void workStaysWithItsExerciseWhenHeadingsAreNumberedAfresh() throws IOException {
        serve(exercises(1, 2, 3));
        answer(at("exercise-1"), "q", 1);
        answer(at("exercise-2"), "q", 2);
        StepRef open = at("exercise-3");
        progress.open(sam, open);

        serve(exercises(1, 9, 2, 3));
        assertThat(states()).containsExactly(DONE, OPEN, DONE, OPEN);
        assertThat(services.get(PastRevisions.class).served(open)).contains(at("exercise-4"));

        progress.answer(sam, open, "q", "30");
        assertThat(states()).containsExactly(DONE, OPEN, DONE, DONE);

        serve(exercises(9, 1, 3, 2));
        assertThat(states()).containsExactly(OPEN, DONE, DONE, DONE);
        assertThat(responses("exercise-3", "q")).containsExactly("30");
    }

    @Test
    void workOnADeletedExerciseCreditsNoOtherAndComesBackWithIt() throws IOException {
        serve(exercises(1, 2, 3));
        answer(at("exercise-1"), "q", 1);

        serve(exercises(2, 3));
        assertThat(states()).containsExactly(OPEN, OPEN);

        serve(exercises(1, 2, 3));
        assertThat(states()).containsExactly(DONE, OPEN, OPEN);
    }

    @Test
    void workStaysWithItsQuestionWhenIdsAreNumberedAfresh() throws IOException {
        serve("## Sums\n" + question("q1", 1) + question("q2", 2) + question("q3", 3));
        answer(at("sums"), "q1", 1);
        answer(at("sums"), "q3", 3);

        serve("## Sums\n" + question("q1", 2) + question("q2", 3));

        assertThat(responses("sums", "q1")).isEmpty();
        assertThat(responses("sums", "q2")).containsExactly("30");
    }

    @Test
    void aRewrittenStepKeepsTheWorkUnderItsId() throws IOException {
        serve(exercises(1, 2));
        answer(at("exercise-1"), "q", 1);

        serve(exercises(7, 2, 8));

        assertThat(states()).containsExactly(DONE, OPEN, OPEN);
    }

    @Test
    void answersGoWithAQuestionWhenAStepIsSplitOrJoined() throws IOException {
        serve("## Sums\n" + question("a", 1) + question("b", 2) + question("c", 3));
        StepRef open = at("sums");
        answer(open, "a", 1);
        progress.answer(sam, open, "b", "5");
        progress.nextHint(sam, open, "b");
        answer(open, "b", 2);

        serve("## Sums\n" + question("a", 1) + "## More\n" + question("b", 2) + question("c", 3));
        assertThat(states()).containsExactly(DONE, OPEN);
        assertThat(responses("more", "b")).containsExactly("5", "20");
        assertThat(progress.read(sam, at("more"))
                        .hints(at("more").step().task("b").orElseThrow()))
                .hasSize(1);

        progress.answer(sam, open, "c", "5");
        progress.answer(sam, open, "c", "30");
        assertThat(states()).containsExactly(DONE, DONE);

        serve("## Sums\n" + question("a", 1) + question("b", 2) + question("c", 3));
        assertThat(states()).containsExactly(DONE);
        assertThat(responses("sums", "c")).containsExactly("5", "30");
    }

    @Test
    void whenASplitMovesTheSceneItsAttemptsGoWithIt() throws IOException {
        serve("## Spin\n" + question("a", 1) + SCENE);
        answer(at("spin"), "a", 1);
        progress.nextHint(sam, at("spin"), "turn");

        serve("## Spin\n" + question("a", 1) + "## Try it\n" + SCENE);

        assertThat(states()).containsExactly(DONE, OPEN);
        assertThat(progress.read(sam, at("try-it"))
                        .hints(at("try-it").step().task("turn").orElseThrow()))
                .hasSize(1);
    }

    @Test
    void aStepThatLosesItsOnlyQuestionAndItsHeadingStaysDone() throws IOException {
        serve("## The end\n" + question("a", 1));
        answer(at("the-end"), "a", 1);

        serve("## Farewell\nThat is all.\n");

        assertThat(states()).containsExactly(DONE);
        assertThat(services.get(PastRevisions.class).renamedFrom(at("farewell").revision(), "the-end"))
                .contains(at("farewell"));
    }

    @Test
    void anUnrelatedStepInheritsNothingByAQuestionsIdAlone() throws IOException {
        serve("## The end\n" + question("q1", 1));
        answer(at("the-end"), "q1", 1);

        serve("## Gravity\n```question\n{id: q1, type: number, ask: How strong on Mars?, answer: 3.7}\n```\n");

        assertThat(states()).containsExactly(OPEN);
    }

    @Test
    void undoingAnEditThatReplacedAStepWithTextBringsItsWorkBack() throws IOException {
        for (String tasks : List.of(question("a", 1), question("a", 1) + SCENE)) {
            serve("## Sums\n" + tasks);
            if (responses("sums", "a").isEmpty()) {
                answer(at("sums"), "a", 1);
            }

            serve("## A breather\nRest.\n");
            serve("## Sums\n" + tasks);

            assertThat(responses("sums", "a")).containsExactly("10");
        }
    }

    @Test
    void workThatWasRemovedEarlierCreditsNothingThatLaterTakesItsId() throws IOException {
        serve(exercises(1, 2, 3));
        answer(at("exercise-3"), "q", 3);
        serve(exercises(1, 2));

        serve(exercises(9, 1, 2));
        assertThat(states()).containsExactly(OPEN, OPEN, OPEN);

        serve(exercises(9, 1, 2, 3));
        assertThat(states()).containsExactly(OPEN, OPEN, OPEN, DONE);
    }

    @Test
    void workThatAnEarlierReleaseLeftUnderItsIdMakesWayForAStepThatPlainlyMovesThere() throws IOException {
        serve(exercises(1, 2, 3));
        answer(at("exercise-3"), "q", 3);
        serve(exercises(1, 2));
        database.jdbc().sql("update visit set step_id = 'exercise-3'").update();

        serve(exercises(9, 1, 2));

        assertThat(states()).containsExactly(OPEN, OPEN, OPEN);
        assertThat(database.count("answer")).isOne();
    }

    @Test
    void aQuestionThatMovesLeavesNothingForTheOneThatTakesItsId() throws IOException {
        serve("## Sums\n" + question("q1", 1) + question("q2", 2));
        answer(at("sums"), "q2", 2);

        serve("## Sums\n" + question("q1", 1) + question("q2", 7) + "## More\n" + question("q1", 2));

        assertThat(responses("sums", "q2")).isEmpty();
        assertThat(responses("more", "q1")).containsExactly("20");
    }

    @Test
    void aLateAnswerFollowsItsQuestionThroughSeveralEdits() throws IOException {
        String steps =
                "## A\n" + question("a", 1) + "%s## B\n" + question("b", 2) + "%s## C\n" + question("c", 3) + "%s";
        String moving = question("m", 4);
        serve(steps.formatted(moving, "", ""));
        StepRef open = at("a");
        progress.open(sam, open);
        serve(steps.formatted(moving, "", "A remark.\n"));
        serve(steps.formatted("", moving, ""));
        serve(steps.formatted("", "", moving));

        progress.answer(sam, open, "m", "40");

        assertThat(responses("c", "m")).containsExactly("40");
    }

    @Test
    void aWrongAnswerIsAFailedTryOnlyWhereItsQuestionIsNow() throws IOException {
        serve("## A\n" + question("k", 1) + question("m", 2) + question("r", 3) + "## B\n" + question("n", 4));
        answer(at("a"), "m", 7);
        answer(at("a"), "r", 7);

        serve("## A\n" + question("k", 1) + "## B\n" + question("n", 4) + question("m", 2));

        AdminSetup setup = services.get(AdminSetup.class);
        Account admin = setup.createAdmin(
                setup.token().orElseThrow(), new Registration("admin", "Admin", AccountForms.PASSWORD));
        LocalDate today = LocalDate.now(services.get(Clock.class));
        var filter = new OverviewFilter(Optional.empty(), Optional.empty(), today, today, ZoneOffset.UTC);
        assertThat(services.get(Overviews.class).of(admin, filter).hardest())
                .extracting(Overview.StepWorked::stepRef, step -> step.work().failures())
                .containsExactly(tuple(at("b"), 1L));
    }

    @Test
    void anotherQuestionInheritsNothingByHavingTheSameIdAndAnswer() throws IOException {
        serve("## The end\n" + question("q1", 1));
        answer(at("the-end"), "q1", 1);

        serve("## Gravity\n```question\n{id: q1, type: number, ask: What is g roughly?, answer: 10}\n```\n");

        assertThat(states()).containsExactly(OPEN);
    }

    @Test
    void halfOfATitleCompletesNoStepWhoseTasksAreAllNew() throws IOException {
        serve("## Challenge one\n" + SCENE);
        earn("challenge-one", "turn");

        serve("## Challenge two\n" + question("a", 1));
        assertThat(states()).containsExactly(OPEN);

        serve("## Challenge one\n" + SCENE + "## Challenge two\n" + question("a", 1));
        assertThat(states()).containsExactly(DONE, OPEN);
    }
}
