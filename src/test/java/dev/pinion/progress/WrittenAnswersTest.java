package dev.pinion.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.lesson.Mark;
import dev.pinion.report.ClassAnswers;
import dev.pinion.report.QuestionReplies;
import dev.pinion.report.score.LessonScore;
import dev.pinion.report.score.Scores;
import dev.pinion.testing.LabClass;
import dev.pinion.testing.LabLesson;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WrittenAnswersTest extends LabClass {

    @Override
    protected String text() {
        return LabLesson.OPEN;
    }

    @Test
    void aDraftIsKeptUntilItIsHandedInAndIsNoAnswer() {
        progress.open(ada, at("why"));

        StepProgress drafted = progress.saveDraft(ada, at("why"), "reason", "Because ", List.of());
        assertThat(drafted.draft("reason")).contains("Because ");
        assertThat(drafted.done("reason")).isFalse();
        assertThat(school.get(ClassAnswers.class)
                        .to(tess, classId, at("why"), "reason")
                        .count())
                .isZero();

        StepProgress done = progress.answer(ada, at("why"), "reason", "Because it is larger.")
                .progress();
        assertThat(done.draft("reason")).isEmpty();
        assertThat(done.status()).isEqualTo(StepStatus.DONE);
    }

    @Test
    void whatIsBlankOrTooLongIsNoAnswerAndLosesNothing() {
        String tooLong = "é".repeat(2001);
        progress.open(ada, at("why"));
        progress.saveDraft(ada, at("why"), "reason", tooLong, List.of());

        for (String response : List.of("", " \n", "...", tooLong)) {
            assertThat(progress.answer(ada, at("why"), "reason", response).mark())
                    .isInstanceOf(Mark.Unreadable.class);
        }

        assertThat(progress.read(ada, at("why")).draft("reason")).contains(tooLong);
        assertThatThrownBy(() -> progress.showAnswer(ada, at("why"), "reason")).hasMessageContaining("Give your own");
        assertThat(progress.answer(ada, at("why"), "reason", "因".repeat(2000))
                        .progress()
                        .done("reason"))
                .isTrue();
    }

    @Test
    void aRevisionKeepsWhatWasWrittenBeforeTheExplanation() {
        Stream.of("First", "Second", "Second ", "Third").forEach(text -> answer(ada, "why", "reason", text));

        var written = (QuestionReplies.Written) school.get(ClassAnswers.class).to(tess, classId, at("why"), "reason");

        assertThat(progress.read(ada, at("why")).tries("reason")).isEqualTo(3);
        assertThat(written.replies())
                .singleElement()
                .returns("Third", QuestionReplies.Written.Reply::text)
                .returns(Optional.of("First"), QuestionReplies.Written.Reply::first);
    }

    @Test
    void itCarriesNoPoint() {
        answer(ada, "why", "reason", "Words");
        answer(ada, "warm", "sum", "4");

        assertThat(school.get(Scores.class)
                        .own(ada, at("why").lesson())
                        .getFirst()
                        .score())
                .returns(1, LessonScore::earned)
                .returns(2, LessonScore::outOf);
    }

    @Test
    void aDraftFollowsARenameAMoveAResetThatIsUndoneAndAGuestsMerge() {
        Account guest = school.get(Accounts.class).createGuest();
        progress.open(guest, at("why"));
        progress.saveDraft(guest, at("why"), "reason", "Half", List.of());
        progress.open(ada, at("why"));
        school.get(ProgressMerge.class).move(guest, ada);

        String renamed = LabLesson.OPEN.replace("id: reason", "id: cause");
        publish(renamed);
        TeacherOverrides overrides = school.get(TeacherOverrides.class);
        overrides.reset(tess, ada.id(), at("why"));
        assertThat(progress.open(ada, at("why")).draft("cause")).isEmpty();
        overrides.undoReset(
                tess,
                ada.id(),
                at("why"),
                overrides.setAside(tess, ada.id(), at("why")).getFirst().id());
        publish(renamed.replace("```question\nid: cause", "## Explain {#explain}\n\n```question\nid: cause"));

        assertThat(progress.open(ada, at("explain")).draft("cause")).contains("Half");
    }

    @Test
    void aDraftFromAPageThatHasNotSeenTheStoredOneDoesNotReplaceIt() {
        progress.open(ada, at("why"));
        progress.saveDraft(ada, at("why"), "reason", "Short", List.of());
        progress.saveDraft(ada, at("why"), "reason", "Short, and then long", List.of("Short"));

        StepProgress after = progress.saveDraft(ada, at("why"), "reason", "Short!", List.of("Short"));

        assertThat(after.draft("reason")).contains("Short, and then long");
    }
}
