package dev.pinion.progress;

import static dev.pinion.progress.StepStatus.LOCKED;
import static dev.pinion.progress.StepStatus.OPEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.lesson.Lesson;
import dev.pinion.testing.LabClass;
import dev.pinion.testing.LabLesson;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassPacingTest extends LabClass {

    private ClassPacing pacing() {
        return school.get(ClassPacing.class);
    }

    @Test
    void aClassThatIsSentPastTheGateGoesOnFromThereByTheUsualOrder() {
        pacing().send(tess, classId, at("why"));
        assertThat(statuses(ada)).containsExactly(OPEN, LOCKED, OPEN, LOCKED, LOCKED);

        answer(ada, "why", "reason", "Its rim is longer.");

        assertThat(statuses(ada)).containsExactly(OPEN, LOCKED, StepStatus.DONE, OPEN, LOCKED);
        assertThat(statuses(school.student("Outsider"))).containsExactly(OPEN, LOCKED, LOCKED, LOCKED, LOCKED);
    }

    @Test
    void aHoldOpensItsRangeAndClosesEvenWhatWasOpenButRefusesNoWorkOnItsWay() {
        progress.open(ada, at("warm"));

        pacing().hold(tess, classId, at("throw"), at("pairs"));

        assertThat(statuses(ada)).containsExactly(OPEN, OPEN, OPEN, OPEN, LOCKED);
        assertThatThrownBy(() -> progress.open(ada, at("warm")))
                .hasMessage("Tess is keeping the class on steps 2 to 4 of “The lab”.");
        assertThat(progress.answer(ada, at("warm"), "sum", "4").progress().done("sum"))
                .isTrue();
    }

    @Test
    void sendingAHeldClassElsewhereMovesTheHold() {
        pacing().hold(tess, classId, at("pairs"), at("why"));
        pacing().send(tess, classId, at("why"));
        assertThat(held()).containsExactly("pairs", "why");

        pacing().send(tess, classId, at("guess"));
        assertThat(held()).containsExactly("guess");

        pacing().hold(tess, classId, at("warm"), at("pairs"));
        pacing().stopHolding(tess, classId);
        assertThat(progress.pacing(ada).withoutPause())
                .as("nobody is sent to a step that the class has left")
                .isEmpty();
    }

    @Test
    void itEndsByItselfAndLeavesOpenOnlyWhatWasOpened() {
        pacing().hold(tess, classId, at("why"), at("throw"));
        pacing().pause(tess, classId);
        progress.open(ada, at("why"));

        school.letPass(Duration.ofMinutes(59));
        assertThat(progress.pacing(ada).paused()).isTrue();
        school.letPass(Duration.ofMinutes(1));
        pacing().endIn(tess, classId, Duration.ofMinutes(30));

        assertThat(progress.pacing(ada)).isEqualTo(Pacing.NONE);
        assertThat(statuses(ada)).containsExactly(OPEN, LOCKED, OPEN, LOCKED, LOCKED);
        pacing().send(tess, classId, at("warm"));
        assertThat(progress.pacing(ada))
                .as("the next lesson starts afresh")
                .returns(false, Pacing::paused)
                .returns(List.of(), Pacing::held);
    }

    @Test
    void aLateActLastsTenMinutesAndNoEndIsMoreThanThreeHoursAway() {
        pacing().send(tess, classId, at("warm"));
        Instant usualEnd = progress.pacing(ada).endsAt();
        school.letPass(Duration.ofMinutes(59));

        pacing().pause(tess, classId);

        assertThat(progress.pacing(ada).endsAt()).isEqualTo(usualEnd.plus(Duration.ofMinutes(9)));
        assertThatThrownBy(() -> pacing().endIn(tess, classId, Duration.ofMinutes(181)))
                .hasMessageContaining("three hours");
    }

    @Test
    void aStudentOfTwoClassesFollowsWhoeverActedLastAndATeacherFollowsNobody() {
        Account theo = school.teacher("Theo");
        long club = school.classOf(theo, "Club", ada, tess).id();
        pacing().pause(theo, club);
        school.letPass(Duration.ofMinutes(1));

        pacing().send(tess, classId, at("why"));

        assertThat(progress.pacing(ada)).returns("Tess", Pacing::teacher).returns(false, Pacing::paused);
        assertThat(school.get(PacingWatch.class).of(ada)).isEqualTo(progress.pacing(ada));
        assertThat(pacing().ledElsewhere(theo, club)).isOne();
        assertThat(pacing().ledElsewhere(tess, classId)).isZero();
        assertThat(progress.pacing(tess)).isEqualTo(Pacing.NONE);
    }

    @Test
    void aHoldFollowsEditsToTheLessonAndGoesWithIt() {
        pacing().hold(tess, classId, at("pairs"), at("throw"));

        String renamed = LabLesson.TEXT.replace("{#pairs}", "{#wheels}");
        publish(renamed);
        assertThat(held()).containsExactly("wheels", "why", "throw");

        publish(renamed.replaceAll("(?s)## Throw.*(?=## Guess)", ""));
        assertThat(held()).containsExactly("wheels", "why");

        withdraw();
        assertThat(held()).isEmpty();
    }

    @Test
    void theWatchTellsOfANewMemberARemovalAndTheEnd() {
        PacingWatch watch = school.get(PacingWatch.class);
        Account cal = school.student("Cal");
        var heard = new ArrayList<String>();
        Stream.of(ada, bea, cal)
                .forEach(student -> watch.listen(
                        student,
                        () -> heard.add(
                                student.displayName() + " " + watch.of(student).paused())));
        pacing().pause(tess, classId);
        assertThat(heard).containsExactlyInAnyOrder("Ada true", "Bea true");

        heard.clear();
        school.get(JoinCodes.class)
                .join(cal, school.get(JoinCodes.class).of(tess, classId).text());
        school.get(Classes.class).remove(tess, classId, bea.id());
        watch.update();
        assertThat(heard).containsExactlyInAnyOrder("Cal true", "Bea false");

        heard.clear();
        school.letPass(ClassPacing.USUAL_LENGTH);
        watch.update();
        assertThat(heard).containsExactlyInAnyOrder("Ada false", "Cal false");
    }

    private List<String> held() {
        return progress.pacing(ada).held().stream()
                .map(step -> step.step().id())
                .toList();
    }

    private List<StepStatus> statuses(Account student) {
        Lesson lesson = at("warm").lesson();
        return lesson.steps().stream()
                .map(progress.inLesson(student, lesson)::status)
                .toList();
    }

    @Test
    void aLiveLessonThatAsksNothingDoesNotUndoAnotherClassesPause() {
        Account theo = school.teacher("Theo");
        pacing().pause(theo, school.classOf(theo, "Club", ada).id());
        school.letPass(Duration.ofMinutes(1));

        pacing().pause(tess, classId);
        pacing().resume(tess, classId);

        assertThat(progress.pacing(ada)).returns("Theo", Pacing::teacher).returns(true, Pacing::paused);
        assertThat(school.get(PacingWatch.class).of(ada).paused()).isTrue();
    }

    @Test
    void afterAHoldTheClassGoesOnFromItsRange() {
        pacing().hold(tess, classId, at("why"), at("why"));
        answer(ada, "why", "reason", "Its rim is longer.");

        pacing().stopHolding(tess, classId);

        assertThat(statuses(ada)).containsExactly(OPEN, LOCKED, StepStatus.DONE, OPEN, LOCKED);
    }
}
