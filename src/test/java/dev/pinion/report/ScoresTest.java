package dev.pinion.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.lesson.Images;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.Grading;
import dev.pinion.progress.StudentProgress;
import dev.pinion.refusal.RefusedException;
import dev.pinion.report.score.LessonScore;
import dev.pinion.report.score.Scores;
import dev.pinion.source.Diagnostics;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Forces has three points: the goal of Spin and the two questions of Ask. Its prediction and its reading have none. */
class ScoresTest extends SmallSchool {
    private static final Instant TUESDAY_NOON = Instant.parse("2030-01-08T12:00:00Z");
    private static final Instant WEDNESDAY_NOON = Instant.parse("2030-01-09T12:00:00Z");

    @Test
    void onlyWhatWasEarnedCounts() {
        assertThat(Stream.of(ada, ben, cyd, dee).map(this::score))
                .extracting(score -> List.of(score.earned(), score.assisted(), score.outOf(), score.percent()))
                .containsExactly(List.of(3, 0, 3, 100), List.of(0, 0, 3, 0), List.of(1, 1, 3, 33), List.of(0, 0, 2, 0));
        assertThat(score(ben).begun())
                .as("he has only read, failed and predicted")
                .isFalse();
    }

    @Test
    void beingShownEverythingFinishesTheLessonAndScoresNothing() {
        open(ben, "spin").showMe();
        open(ben, "ask").answer(1, "7").hint(1, "sky").hint(1, "sky");
        school.get(StudentProgress.class).showAnswer(ben, at("ask"), "sum");
        school.get(StudentProgress.class).showAnswer(ben, at("ask"), "sky");

        assertThat(score(ben))
                .returns(true, LessonScore::finished)
                .returns(0, LessonScore::percent)
                .returns(3, LessonScore::assisted);
    }

    @Test
    void eachClassSaysWhatAssistedWorkIsWorth() {
        school.classOf(tess, "Club", cyd);
        school.get(Grading.class).valueAssistedWork(tess, nineB, 50);

        assertThat(school.get(Scores.class).own(cyd, forces()))
                .extracting(own -> own.score().percent())
                .containsExactly(50, 33);
        assertThatThrownBy(() -> school.get(Grading.class).valueAssistedWork(tess, nineB, 101))
                .isInstanceOf(RefusedException.class);
    }

    @Test
    void workIsSplitAtTheDueDateAndAnExtensionMovesItForOneStudent() {
        school.get(Assignments.class).assign(tess, nineB, "forces", TUESDAY_NOON);
        assertThat(score(ada)).returns(33, LessonScore::percentByDue).returns(67, LessonScore::percentAfterDue);

        school.get(Grading.class).extend(tess, nineB, "forces", ada.id(), WEDNESDAY_NOON);
        assertThat(score(ada).percentByDue()).isEqualTo(100);
        assertThat(score(cyd).percentByDue()).isZero();
        assertThat(school.get(Assignments.class).givenTo(ada).getFirst().due()).contains(WEDNESDAY_NOON);
        assertThat(school.get(Assignments.class).givenTo(cyd).getFirst().due()).contains(TUESDAY_NOON);

        school.get(Grading.class).extend(tess, nineB, "forces", ada.id(), null);
        assertThat(score(ada).percentByDue()).isEqualTo(33);
    }

    @Test
    void anExtensionNeverBringsADueDateForward() {
        Grading grading = school.get(Grading.class);
        school.get(Assignments.class).assign(tess, nineB, "forces", TUESDAY_NOON);
        assertThatThrownBy(() -> grading.extend(tess, nineB, "forces", ada.id(), TUESDAY_NOON))
                .hasMessageContaining("must end after");

        grading.extend(tess, nineB, "forces", ada.id(), TUESDAY_NOON.plusSeconds(60));
        school.get(Assignments.class).assign(tess, nineB, "forces", WEDNESDAY_NOON);
        assertThat(score(ada).percentByDue()).isEqualTo(100);
    }

    @Test
    void earningLateWhatWasShownOnTimeKeepsItsWorthByTheDueDate() {
        school.get(Assignments.class).assign(tess, nineB, "forces", WEDNESDAY_NOON);
        school.get(Grading.class).valueAssistedWork(tess, nineB, 50);
        school.get(StudentProgress.class).tryAlone(cyd, at("spin"));
        open(cyd, "spin").run(10, "w", "turn");

        assertThat(score(cyd)).returns(67, LessonScore::percent).returns(50, LessonScore::percentByDue);
    }

    @Test
    void anExcusedStepCountsOnlyIfItIsEarnedAnyway() {
        open(dee, "ask").answer(1, "4");
        open(dee, "spin").hint(1, "turn").hint(1, "turn").showMe();
        assertThat(score(dee).percent()).isEqualTo(50);

        school.get(StudentProgress.class).tryAlone(dee, at("spin"));
        open(dee, "spin").run(10, "w", "turn");
        assertThat(score(dee).percent()).isEqualTo(67);
    }

    @Test
    void aTaskThatIsAddedToAFinishedStepIsNotHeldAgainstTheStudent() {
        Lesson longer = edited(FORCES.replace(
                "## Ask\n", "## Ask\n```question\n{id: new, type: number, ask: One?, answer: 1}\n```\n"));

        assertThat(school.get(Scores.class).inClass(tess, nineB, longer).rows())
                .extracting(row -> row.score().percent())
                .containsExactly(100, 0, 25, 0);
    }

    @Test
    void doingAnExcusedStepLateDoesNotLowerTheScoreByTheDueDate() {
        open(dee, "ask").answer(1, "4").pick(1, "Blue");
        school.get(Assignments.class)
                .assign(tess, nineB, "forces", school.get(Clock.class).instant());
        open(dee, "spin").run(10, "w", "turn");

        assertThat(score(dee)).returns(3, LessonScore::earned).returns(100, LessonScore::percentByDue);
    }

    @Test
    void replacingATaskOfAFinishedStepLeavesEarnedAndAssistedAsTheyWere() {
        Lesson replaced = edited(FORCES.replace("turn: {text", "whirl: {text"));

        assertThat(school.get(Scores.class).inClass(tess, nineB, replaced).rows())
                .extracting(row -> row.score().percent() + "% of " + row.score().outOf())
                .containsExactly("100% of 3", "0% of 3", "33% of 3", "0% of 2");
    }

    @Test
    void aLessonWithNothingToMarkIsScoredByItsSteps() {
        Lesson reading = edited("---\nid: forces\n---\n## Read\nWords.\n## More\nWords.\n");

        assertThat(school.get(Scores.class).inClass(tess, nineB, reading).rows())
                .extracting(row -> row.score().percent())
                .containsExactly(50, 50, 0, 0);
    }

    private LessonScore score(Account student) {
        return school.get(Scores.class).inClass(tess, nineB, forces()).rows().stream()
                .filter(row -> row.student().account().id() == student.id())
                .findAny()
                .orElseThrow()
                .score();
    }

    private static Lesson edited(String text) {
        return LessonReader.read(text.getBytes(UTF_8), "forces.md", Images.NONE, new Diagnostics())
                .orElseThrow();
    }
}
