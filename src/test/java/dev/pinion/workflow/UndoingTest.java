package dev.pinion.workflow;

import static dev.pinion.progress.StepStatus.DONE;
import static dev.pinion.progress.StepStatus.OPEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.progress.Answer;
import dev.pinion.progress.TeacherOverrides;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A teacher hides work, by declining a rename or by a reset, and later wants it back. */
class UndoingTest extends PublishedLesson {
    private static final String OPEN_LESSON = LESSON.replace("strict", "open");
    private static final String WHIRL = OPEN_LESSON.replace("## Spin", "## Whirl");
    private static final String SUM = ASK.substring(ASK.indexOf("```"), ASK.lastIndexOf("```question"));
    private static final String SUM_CUT = OPEN_LESSON.replace(SUM, "");
    private static final String SUM_MOVED = SUM_CUT + "## More\n" + SUM;

    @Test
    void theOldTextBringsBackWhatADeclinedRenameHid() {
        spin(sam, at("spin"), 6);
        answer(at("ask"), "sum", "4");
        publish(WHIRL.replace("id: sum", "id: total"));
        assertThat(states(at("whirl"))).containsExactly(OPEN, OPEN);

        assertThat(impact.removedItems(review(LESSON), List.of()))
                .allMatch(removed -> removed.likelyTarget().isEmpty());
        assertThat(impact.returningWork(review(LESSON), List.of()))
                .containsExactly(
                        new ReturningWork("Spin", Optional.empty(), 1, true),
                        new ReturningWork("Ask", Optional.of("sum"), 1, true));
        publish(LESSON);

        assertThat(states(at("spin"))).containsExactly(DONE, OPEN);
        assertThat(sums("ask")).containsExactly("4");
    }

    @Test
    void theTeacherChoosesBetweenHiddenWorkAndWorkDoneSince() {
        spin(sam, at("spin"), 6);
        publish(WHIRL);
        progress.open(sam, at("whirl"));

        var back = impact.removedItems(review(LESSON), List.of()).getFirst();
        assertThat(impact.returningWork(
                        review(LESSON),
                        List.of(back.renameTo(back.likelyTarget().orElseThrow()))))
                .containsExactly(new ReturningWork("Spin", Optional.empty(), 1, false));
        publish(LESSON);

        assertThat(states(at("spin"))).containsExactly(DONE, OPEN);
    }

    @Test
    void workThatWasKeptFromAHarderStepStaysHiddenWhenThatComesBack() {
        spin(sam, at("spin"), 6);
        String harder = WHIRL.replace("0.4", "0.9");
        publish(harder);
        publish(HEAD + ASK);

        publish(harder);

        assertThat(states(at("whirl"))).containsExactly(OPEN, OPEN);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anUndoneResetFollowsAQuestionThatHasMovedSince(boolean cutFirst) {
        publish(OPEN_LESSON);
        answer(at("ask"), "sum", "4");
        reset("ask");
        if (cutFirst) {
            publish(SUM_CUT);
        }
        publish(SUM_MOVED);
        assertThat(sums("more")).isEmpty();

        undoReset("ask");

        assertThat(sums("more")).containsExactly("4");
    }

    @Test
    void anUndoneResetLeavesAloneAQuestionThatMovedBeforeIt() {
        publish(OPEN_LESSON);
        answer(at("ask"), "sum", "4");
        publish(SUM_MOVED);
        reset("more");
        reset("ask");

        undoReset("ask");

        assertThat(sums("more")).isEmpty();
    }

    private void reset(String step) {
        services.letPass(Duration.ofMinutes(1));
        services.get(TeacherOverrides.class).reset(admin(), sam.id(), at(step));
    }

    private void undoReset(String step) {
        TeacherOverrides overrides = services.get(TeacherOverrides.class);
        long setAside =
                overrides.setAside(admin(), sam.id(), at(step)).getFirst().id();
        overrides.undoReset(admin(), sam.id(), at(step), setAside);
    }

    private Account admin() {
        long id = student().id();
        database.jdbc()
                .sql("update account set role = 'ADMIN' where id = ?")
                .param(id)
                .update();
        return services.get(Accounts.class).find(id).orElseThrow();
    }

    private List<String> sums(String step) {
        return progress.open(sam, at(step)).answers("sum").stream()
                .map(Answer::response)
                .toList();
    }
}
