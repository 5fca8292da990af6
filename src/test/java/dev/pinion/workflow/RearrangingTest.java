package dev.pinion.workflow;

import static dev.pinion.progress.StepStatus.DONE;
import static dev.pinion.progress.StepStatus.OPEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.AdminSetup;
import dev.pinion.account.Registration;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.Answer;
import dev.pinion.progress.PastRevisions;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.report.Overview;
import dev.pinion.report.OverviewFilter;
import dev.pinion.report.Overviews;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits that move things about, so that an id no longer names what it did. */
class RearrangingTest {
    private static final String SCENE = """
            ```scene
            controls:
              drive: {min: 0, max: 6, step: 1, value: 0}
            parts:
              a: {type: gear, at: [2, 2], radius: 0.4, motor: drive}
            goals:
              turn: {text: Turn it, when: a.spin > 1.5, hints: [Use the slider]}
            solution:
              set: {drive: 6}
            ```
            """;

    private final TestDatabase database = new TestDatabase();
    private TestServices services;
    private StudentProgress progress;
    private Account sam;
    private Path folder;

    @BeforeEach
    void keepFolder(@TempDir Path lessons) {
        folder = lessons;
    }

    @AfterEach
    void close() {
        services.close();
        database.close();
    }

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
    void throughAnySeriesOfEditsEachQuestionKeepsItsOwnAnswerAndGetsNoOther() throws IOException {
        var dice = new Random(1);
        var steps = new ArrayList<List<Integer>>();
        var answered = new HashSet<Integer>();
        for (int edit = 1; edit <= 30; edit++) {
            rearrange(steps, edit, dice);
            serve(numbered(steps));
            for (int step = 0; step < steps.size(); step++) {
                for (int place = 0; place < steps.get(step).size(); place++) {
                    int sum = steps.get(step).get(place);
                    assertThat(responses("part-" + step, "q" + place))
                            .as("%d after edit %d, in %s", sum, edit, steps)
                            .isEqualTo(answered.contains(sum) ? List.of(String.valueOf(10 * sum)) : List.of());
                    if (dice.nextBoolean() && answered.add(sum)) {
                        answer(at("part-" + step), "q" + place, sum);
                    }
                }
            }
        }
    }

    /** Makes one edit to steps that are lists of questions. */
    private static void rearrange(List<List<Integer>> steps, int newQuestion, Random dice) {
        if (steps.size() < 3) {
            steps.add(dice.nextInt(steps.size() + 1), new ArrayList<>(List.of(newQuestion, 1000 + newQuestion)));
            return;
        }
        int index = dice.nextInt(steps.size());
        List<Integer> step = steps.get(index);
        List<Integer> other = steps.get((index + 1) % steps.size());
        int place = dice.nextInt(step.size());
        switch (dice.nextInt(8)) {
            case 0 -> step.add(place, newQuestion);
            case 1 -> step.remove(place);
            case 2 -> other.addFirst(step.remove(place));
            case 3 -> steps.add(index, new ArrayList<>(List.of(step.remove(place))));
            case 4 -> other.addAll(steps.remove(index));
            case 5 -> steps.remove(index);
            case 6 -> steps.add(index, new ArrayList<>(List.of(newQuestion)));
            default -> Collections.shuffle(steps, dice);
        }
        steps.removeIf(List::isEmpty);
    }

    private static String numbered(List<List<Integer>> steps) {
        var text = new StringBuilder();
        for (int step = 0; step < steps.size(); step++) {
            text.append("## Part ").append(step).append("\nWork these out.\n");
            for (int place = 0; place < steps.get(step).size(); place++) {
                text.append(question("q" + place, steps.get(step).get(place)));
            }
        }
        return text.toString();
    }

    /** Numbered from 1, whichever sums they hold. */
    private static String exercises(int... sums) {
        return IntStream.range(0, sums.length)
                .mapToObj(i -> "## Exercise " + (i + 1) + "\nWork this one out.\n" + question("q", sums[i]))
                .collect(Collectors.joining());
    }

    private static String question(String id, int factor) {
        return "```question\n{id: %s, type: number, ask: What is ten times %d?, answer: %d, hints: [Add a zero.]}\n```\n"
                .formatted(id, factor, 10 * factor);
    }

    private void serve(String steps) throws IOException {
        if (services != null) {
            services.close();
        }
        Files.writeString(folder.resolve("sums.md"), "---\ngating: open\n---\n" + steps);
        services = new TestServices(database, folder);
        progress = services.get(StudentProgress.class);
        if (sam == null) {
            sam = services.get(Accounts.class).createGuest();
        }
    }

    private void answer(StepRef stepRef, String question, int factor) {
        progress.open(sam, stepRef);
        progress.answer(sam, stepRef, question, String.valueOf(10 * factor));
    }

    private List<String> responses(String stepId, String question) {
        return progress.open(sam, at(stepId)).answers(question).stream()
                .map(Answer::response)
                .toList();
    }

    private StepRef at(String stepId) {
        return services.get(Catalog.class).find("sums", stepId).orElseThrow();
    }

    private List<StepStatus> states() {
        Lesson lesson = services.get(Catalog.class).find("sums").orElseThrow().lesson();
        return lesson.steps().stream()
                .map(progress.inLesson(sam, lesson)::status)
                .toList();
    }
}
