package dev.pinion.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Registration;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.Setting;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

/** Goes through {@link Accounts}, as signing up and signing in do. */
class GuestMergeTest extends ProgressFixture {
    private static final Registration ADA = new Registration("ada", "Ada", "turning gears");

    @Test
    void signingUpKeepsTheNumbersAndTheWork() {
        run(ada, "turn");
        long seed = open(ada, "spin").seed();

        Account member = services.get(Accounts.class).signUp(ADA, ada);

        assertThat(open(member, "spin").seed()).isEqualTo(seed);
        assertThat(open(member, "spin").credit("turn")).contains(TaskCredit.EARNED);
    }

    @Test
    void signingInBringsTheStepsThatOnlyTheGuestTookAndClosesTheGuest() {
        Account member = member();
        run(ada, "turn");
        long seed = open(ada, "spin").seed();

        signIn();

        assertThat(standing(member).resume().id()).isEqualTo("spin");
        assertThat(open(member, "spin").seed()).isEqualTo(seed);
        assertThat(open(member, "spin").credit("turn")).contains(TaskCredit.EARNED);
        assertThatThrownBy(() -> open(ada, "spin")).hasMessageContaining("no longer signed in");
    }

    @Test
    void whereBothWorkedEarnedBeatsAssistedAndNoRecordIsLost() {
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

        signIn();

        StepProgress spin = open(member, "spin");
        assertThat(spin.credit("turn")).contains(TaskCredit.EARNED);
        assertThat(spin.credit("flat-out")).contains(TaskCredit.EARNED);
        assertThat(spin.credit("fast")).isEmpty();
        assertThat(column("select task_id from completion where after_help", String.class))
                .containsExactly("turn");
        assertThat(spin.solutionShown()).isTrue();
        assertThat(spin.seed()).isEqualTo(seedOfTheFurther);
        assertThat(open(member, "drop").lockedPrediction("fall"))
                .contains(new LockedPrediction(2, OptionalDouble.of(4.9)));
        assertThat(states(member)).containsExactly(StepStatus.OPEN, StepStatus.OPEN, StepStatus.OPEN, StepStatus.DONE);
        assertThat(column("select sum(attempts) from visit", Integer.class)).containsExactly(2);
        assertThat(database.count("attempt")).isEqualTo(2);
        assertThat(database.count("answer")).isEqualTo(2);
        assertThat(database.count("hint")).isEqualTo(2);
    }

    @Test
    void aGuestWhoOnlyLookedLeavesTheMembersNumbersAndSettings() {
        Account member = member();
        long seed = open(member, "spin").seed();
        Map<String, Setting> settings = Map.of("drive", new Setting.Amount(2));
        progress.saveSettings(member, at("spin"), settings);
        open(ada, "spin");

        signIn();

        assertThat(open(member, "spin").seed()).isEqualTo(seed);
        assertThat(open(member, "spin").settings()).isEqualTo(settings);
    }

    @Test
    void aMembersProgressCannotBeTaken() {
        Account member = member();

        assertThatThrownBy(() -> services.get(GuestProgressMerge.class).move(member, ada))
                .isInstanceOf(RefusedException.class);
    }

    private Account member() {
        return services.get(Accounts.class).signUp(ADA, null);
    }

    private void signIn() {
        services.get(Accounts.class).signIn(ADA.username(), ADA.password(), ada);
    }
}
