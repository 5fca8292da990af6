package dev.pinion.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Registration;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Setting;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Goes through {@link Accounts}, as a yes to “Is this your work?” does. */
class GuestMergeTest extends ProgressFixture {
    private static final Registration ADA = new Registration("ada", "Ada", "turning gears");

    @Test
    void aMergeBringsTheStepsThatOnlyTheGuestTookAndClosesTheGuest() {
        Account member = member();
        run(ada, "turn");
        long seed = open(ada, "spin").seed();

        merge(member);

        assertThat(standing(member).resume().id()).isEqualTo("spin");
        assertThat(open(member, "spin").seed()).isEqualTo(seed);
        assertThat(open(member, "spin").credit("turn")).contains(TaskCredit.EARNED);
        assertThatThrownBy(() -> open(ada, "spin")).hasMessageContaining("no longer signed in");
    }

    @Test
    void whereBothWorkedAssistedStaysAssistedAndNoRecordIsLost() {
        Account member = member();
        run(member, "flat-out");
        progress.nextHint(member, at("spin"), "turn");
        progress.nextHint(member, at("spin"), "turn");
        progress.showSolution(member, at("spin"), "turn");
        long seedOfTheFurther = open(member, "spin").seed();
        run(ada, "turn");
        progress.nextHint(ada, at("spin"), "turn");
        for (Account student : new Account[] {member, ada}) {
            open(student, "ask");
            progress.answer(student, at("ask"), "sum", "5");
            open(student, "drop");
            progress.answer(student, at("drop"), "fall", student.guest() ? "2" : "1");
        }
        progress.measure(ada, at("drop"), "fall", 4.9);

        merge(member);

        StepProgress spin = open(member, "spin");
        assertThat(spin.credit("turn")).contains(TaskCredit.ASSISTED);
        assertThat(spin.credit("flat-out")).contains(TaskCredit.EARNED);
        assertThat(spin.credit("fast")).isEmpty();

        assertThat(spin.solutionShown()).isTrue();
        assertThat(spin.seed()).isEqualTo(seedOfTheFurther);
        assertThat(open(member, "drop").lockedPrediction("fall"))
                .contains(new LockedPrediction(1, OptionalDouble.empty()));
        assertThat(states(member)).containsExactly(StepStatus.OPEN, StepStatus.OPEN, StepStatus.OPEN, StepStatus.DONE);
        assertThat(column("select sum(attempts) from visit", Integer.class)).containsExactly(2);
        assertThat(database.count("attempt")).isEqualTo(2);
        assertThat(database.count("answer")).isEqualTo(2);
        assertThat(database.count("hint")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, EARNED", "1, 0, EARNED", "1, 1, ASSISTED", "2, 0, ASSISTED"})
    void answeringAsAGuestBringsNoMoreThanTheQuestionsTwoTries(int wrongAsMember, int wrongAsGuest, TaskCredit credit) {
        Account member = member();
        tryProduct(member, wrongAsMember);
        tryProduct(ada, wrongAsGuest);
        progress.answer(ada, at("ask"), "product", "6");

        merge(member);

        assertThat(open(member, "ask").credit("product")).contains(credit);
    }

    @Test
    void whatTheMemberEarnedStaysEarnedWhenTheGuestWasHelpedLater() {
        Account member = member();
        tryProduct(member, 0);
        progress.answer(member, at("ask"), "product", "6");
        tryProduct(ada, 2);

        merge(member);

        assertThat(open(member, "ask").credit("product")).contains(TaskCredit.EARNED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anAnswerThatTheGuestHadBeenShownIsNotEarnedByTheMember(boolean triesUsedUp) {
        Account member = member();
        String question = triesUsedUp ? "product" : "sum";
        if (triesUsedUp) {
            tryProduct(ada, 2);
        } else {
            open(ada, "ask");
            database.jdbc().sql("""
                    insert into completion (visit_id, task_id, credit, revision, completed_at)
                    select id, 'sum', 'ASSISTED', opened_revision, active_at from visit where step_id = 'ask'""").update();
        }
        services.letPass(Duration.ofMinutes(1));
        tryProduct(member, 0);
        progress.answer(member, at("ask"), "product", "6");

        merge(member);

        assertThat(open(member, "ask").credit(question)).contains(TaskCredit.ASSISTED);
    }

    @Test
    void aGuestsPredictionStandsIfItCameFirst() {
        Account member = member();
        open(ada, "drop");
        progress.answer(ada, at("drop"), "fall", "2");
        progress.measure(ada, at("drop"), "fall", 4.9);
        services.letPass(Duration.ofMinutes(1));
        open(member, "drop");
        progress.answer(member, at("drop"), "fall", "4.9");

        merge(member);

        assertThat(open(member, "drop").lockedPrediction("fall"))
                .contains(new LockedPrediction(2, OptionalDouble.of(4.9)));
        assertThat(open(member, "drop").status()).isEqualTo(StepStatus.DONE);
    }

    @Test
    void aMemberIsAskedAboutWorkOnceAndAgainWhenThereIsMore() {
        GuestWorks works = services.get(GuestWorks.class);
        Account member = member();
        open(ada, "spin");
        assertThat(works.of(ada)).isEmpty();

        run(ada, "turn");
        assertThat(works.declined(member, works.of(ada).orElseThrow())).isFalse();
        works.decline(member, ada);
        assertThat(works.declined(member, works.of(ada).orElseThrow())).isTrue();

        services.letPass(Duration.ofMinutes(1));
        run(ada, "fast");
        assertThat(works.declined(member, works.of(ada).orElseThrow())).isFalse();
    }

    @Test
    void aGuestWhoOnlyLookedLeavesTheMembersNumbersAndSettings() {
        Account member = member();
        long seed = open(member, "spin").seed();
        Map<String, Setting> settings = Map.of("drive", new Setting.Amount(2));
        progress.saveSettings(member, at("spin"), settings);
        open(ada, "spin");

        merge(member);

        assertThat(open(member, "spin").seed()).isEqualTo(seed);
        assertThat(open(member, "spin").settings()).isEqualTo(settings);
    }

    @Test
    void aMembersProgressCannotBeTaken() {
        Account member = member();

        assertThatThrownBy(() -> services.get(ProgressMerge.class).move(member, ada))
                .isInstanceOf(RefusedException.class);
    }

    private Account member() {
        return services.get(Accounts.class).signUp(ADA);
    }

    private void tryProduct(Account student, int wrongAnswers) {
        open(student, "ask");
        progress.answer(student, at("ask"), "sum", "4");
        for (int i = 0; i < wrongAnswers; i++) {
            progress.answer(student, at("ask"), "product", "5");
        }
    }

    private void merge(Account member) {
        services.get(Accounts.class).merge(ada, member);
    }
}
