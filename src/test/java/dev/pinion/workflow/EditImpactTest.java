package dev.pinion.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.question.ChoiceQuestion;
import dev.pinion.progress.IdRename;
import dev.pinion.progress.OpenedRevisions;
import dev.pinion.progress.QuestionMove;
import dev.pinion.progress.StepOrTaskId;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StepStatus;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.TaskCredit;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.scene.Variant;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditImpactTest extends PublishedLesson {
    @Test
    void progressStaysThroughRewordingReorderingAndAnAddedStep() {
        spin(sam, at("spin"), 2);
        answer(at("ask"), "sum", "4");
        var review = review(HEAD + "## Welcome\nHello.\n" + ASK.replace("Two and two?", "What is 2 + 2?") + SPIN);

        assertThat(impact.removedItems(review, List.of())).isEmpty();
        impact.publish(teacher, review, List.of());

        assertThat(states(at("ask"))).containsExactly(StepStatus.OPEN, StepStatus.OPEN, StepStatus.DONE);
        assertThat(progress.open(sam, at("ask")).credit("sum")).contains(TaskCredit.EARNED);
    }

    @Test
    void aStoredChoiceMeansTheSameOptionAfterReorderingAndNoOtherAfterItIsReplaced() {
        spin(sam, at("spin"), 2);
        answer(at("ask"), "way", way().options().get(1).key());

        publish(LESSON.replace("{text: Left, correct: true}, Right,", "Right, {text: Left, correct: true},"));
        assertThat(picked()).containsExactly("Right");

        publish(LESSON.replace("Right", "Up"));
        assertThat(picked()).isEmpty();
    }

    @Test
    void saysWhatWithProgressWouldDisappearAndWhatItMayHaveBecome() {
        spin(sam, at("spin"), 2);
        spin(student(), at("spin"), 3);
        progress.open(teacher, at("spin"));
        var review = review(RENAMED);

        assertThat(impact.removedItems(review, List.of()))
                .containsExactly(new RemovedItem(
                        STEP.from(),
                        "Spin",
                        2,
                        List.of("turn"),
                        List.of(new RemovedItem.RenameTarget("whirl", "Whirl", true))));
        assertThat(impact.removedItems(review, List.of(STEP)))
                .hasSize(2)
                .last()
                .isEqualTo(new RemovedItem(
                        TASK.from(), "Spin", 2, List.of(), List.of(new RemovedItem.RenameTarget("go", "go", true))));
    }

    @Test
    void aRenameWithNoWorkYetCarriesWhatIsDoneDuringTheReviewAndAfterwardsOnTheOldRevision() {
        StepRef old = at("spin");
        var review = review(RENAMED);
        assertThat(impact.removedItems(review, List.of(STEP)))
                .map(removed -> removed.renameTo(removed.likelyTarget().orElseThrow()))
                .containsExactly(STEP, TASK);

        Account late = student();
        progress.open(late, old);
        spin(sam, old, 2);
        impact.publish(teacher, review, List.of(STEP, TASK));
        spin(late, old, 2);

        assertThat(List.of(sam, late))
                .allSatisfy(student -> assertThat(
                                progress.open(student, at("whirl")).credit("go"))
                        .contains(TaskCredit.EARNED));
    }

    @Test
    void workThatIsSetAsideFollowsARename() {
        spin(sam, at("spin"), 2);
        database.jdbc()
                .sql("update account set role = 'ADMIN' where id = ?")
                .param(teacher.id())
                .update();
        TeacherOverrides overrides = services.get(TeacherOverrides.class);
        overrides.reset(teacher, sam.id(), at("spin"));

        publish(RENAMED, STEP, TASK);
        overrides.undoReset(
                teacher,
                sam.id(),
                at("whirl"),
                overrides.setAside(teacher, sam.id(), at("whirl")).getFirst().id());

        assertThat(progress.open(sam, at("whirl")).credit("go")).contains(TaskCredit.EARNED);
    }

    @Test
    void aNewStepReopensTheLessonForTheStudentsWhoHadFinishedIt() {
        publish(HEAD + SPIN);
        spin(sam, at("spin"), 2);
        spin(teacher, at("spin"), 2);
        progress.open(student(), at("spin"));

        var review = review(RENAMED);

        assertThat(impact.addedSteps(review, List.of(STEP))).isEqualTo(new AddedSteps(List.of("Ask"), 1));
        assertThat(impact.recheck(review, List.of(STEP, TASK), () -> true))
                .containsExactly(new Recheck("Whirl", "go", 1, 1, 0));
    }

    @Test
    void splittingAndJoiningStepsOfQuestionsHidesNothingAndReopensNothing() {
        String split = LESSON.replace("```question\n{id: way", "## Way\n```question\n{id: way");

        assertThat(impact.addedSteps(review(split), List.of())).isEqualTo(new AddedSteps(List.of(), 0));
        publish(split);
        assertThat(impact.removedItems(review(LESSON), List.of())).isEmpty();
        assertThat(impact.movedQuestions(review(LESSON), List.of()))
                .containsExactly(
                        new QuestionMove(StepOrTaskId.ofTask("way", "way"), StepOrTaskId.ofTask("ask", "way")));
    }

    @Test
    void aPassThatAnEarlierEditMadeFailIsNotCountedAgain() {
        spin(sam, at("spin"), 2);
        spin(student(), at("spin"), 3);
        answer(at("ask"), "sum", "4");
        String harder = LESSON.replace("1.5", "2.5").replace("answer: 4", "answer: 5");
        publish(harder);

        assertThat(impact.recheck(review(harder.replace("2.5", "3.5")), List.of(), () -> true))
                .containsExactly(new Recheck("Spin", "turn", 1, 1, 1), new Recheck("Ask", "sum", 0, 0, 0));
    }

    @Test
    void aRenameTakesEverythingAlong() {
        long seed = progress.open(sam, at("spin")).seed();
        services.get(StudentProgress.class).nextHint(sam, at("spin"), "turn");
        spin(sam, at("spin"), 2);
        answer(at("ask"), "sum", "5");

        publish(
                RENAMED.replace("id: sum", "id: total"),
                STEP,
                TASK,
                new IdRename(StepOrTaskId.ofTask("ask", "sum"), "total"));

        StepProgress work = progress.open(sam, at("whirl"));
        assertThat(work.seed()).isEqualTo(seed);
        assertThat(work.credit("go")).contains(TaskCredit.EARNED);
        assertThat(work.hints(work.stepRef().step().tasks().getFirst())).hasSize(1);
        assertThat(progress.open(sam, at("ask")).answers("total")).hasSize(1);
        assertThat(database.count("attempt")).isEqualTo(1);
    }

    @Test
    void aStudentInMidStepStaysOnTheirRevisionThroughTwoRenamesAndWhatTheyEarnCounts() {
        StepRef old = at("spin");
        progress.open(sam, old);
        spin(student(), old, 2);
        publish(RENAMED, STEP, TASK);
        publish(
                RENAMED.replace("Whirl", "Twirl").replace("go:", "fly:").replace("1.5", "5.5"),
                new IdRename(StepOrTaskId.ofStep("whirl"), "twirl"),
                new IdRename(StepOrTaskId.ofTask("whirl", "go"), "fly"));

        StepRef reconnected =
                services.get(OpenedRevisions.class).find(sam, "wheels", "spin").orElseThrow();
        assertThat(reconnected.revision().hash()).isEqualTo(old.revision().hash());
        spin(sam, reconnected, 2);

        assertThat(progress.read(sam, old).credit("turn")).contains(TaskCredit.EARNED);
        assertThat(states(old)).containsExactly(StepStatus.DONE, StepStatus.OPEN);
        assertThat(progress.open(sam, at("twirl")).credit("fly")).contains(TaskCredit.EARNED);
        assertThat(services.get(OpenedRevisions.class).find(sam, "wheels", "spin"))
                .isEmpty();
    }

    @Test
    void aRenameCanBeUndoneByPublishingTheOldTextAgain() {
        spin(sam, at("spin"), 2);
        publish(RENAMED, STEP, TASK);
        publish(
                LESSON,
                new IdRename(StepOrTaskId.ofStep("whirl"), "spin"),
                new IdRename(StepOrTaskId.ofTask("whirl", "go"), "turn"));

        assertThat(progress.open(sam, at("spin")).credit("turn")).contains(TaskCredit.EARNED);
        assertThat(database.count("visit")).isEqualTo(1);
    }

    @Test
    void whatIsRemovedComesBackWithItsProgress() {
        spin(sam, at("spin"), 2);
        publish(HEAD + ASK);
        publish(LESSON);

        assertThat(states(at("spin"))).containsExactly(StepStatus.DONE, StepStatus.OPEN);
    }

    @Test
    void aRenameThatWasNotOfferedPublishesNothing() {
        spin(sam, at("spin"), 2);
        StepRef served = at("spin");

        assertThatThrownBy(() -> publish(RENAMED, new IdRename(StepOrTaskId.ofStep("spin"), "ask")))
                .hasMessageContaining("no longer fits");
        assertThat(at("spin")).isEqualTo(served);
        assertThat(database.count("revision")).isEqualTo(1);
    }

    @Test
    void countsThePassesThatWouldNoLongerPassAndTakesNoneAway() {
        spin(sam, at("spin"), 2);
        spin(student(), at("spin"), 3);
        spin(student(), at("spin"), 5);
        answer(at("ask"), "sum", "4");
        var review = review(RENAMED.replace("1.5", "4.5").replace("answer: 4", "answer: 5"));

        assertThat(impact.recheck(review, List.of(STEP, TASK), () -> true))
                .containsExactly(new Recheck("Whirl", "go", 3, 3, 2), new Recheck("Ask", "sum", 1, 1, 1));
        assertThat(impact.recheck(review, List.of(STEP, TASK), () -> false)).allMatch(task -> task.tried() == 0);

        impact.publish(teacher, review, List.of(STEP, TASK));
        assertThat(states(at("ask")).getFirst()).isEqualTo(StepStatus.DONE);
    }

    @Test
    void aPassMustAlsoSurviveTheNewRevisionsTrials() {
        // A drive of two is enough for one of the two targets, and six for both.
        String tried = LESSON.replace("controls:", "given:\n  target: {between: [1, 5], step: 4}\ncontrols:")
                .replace("1.5,", "target, trials: 3,");
        var review = review(tried);
        long easy = review.revision().orElseThrow().lesson().steps().getFirst().variants().stream()
                .filter(variant -> variant.values().containsValue(1.0))
                .findFirst()
                .orElseThrow()
                .index();
        Account kim = student();
        List.of(sam, kim).forEach(student -> progress.open(student, at("spin")));
        database.jdbc().sql("update visit set seed = ?").param(easy).update();
        spin(sam, at("spin"), 2);
        spin(kim, at("spin"), 6);

        assertThat(impact.recheck(review, List.of(), () -> true)).containsExactly(new Recheck("Spin", "turn", 2, 2, 1));
        assertThat(impact.recheck(review(tried.replace("trials: 3,", "")), List.of(), () -> true))
                .containsExactly(new Recheck("Spin", "turn", 2, 2, 0));
    }

    private ChoiceQuestion way() {
        return (ChoiceQuestion) at("ask").step().question("way").orElseThrow();
    }

    private List<String> picked() {
        return way()
                .form(0)
                .picked(progress.open(sam, at("ask")).answers("way").getFirst().response())
                .stream()
                .map(option -> option.text().plainText(Variant.NONE))
                .toList();
    }
}
