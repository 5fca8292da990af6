package dev.pinion.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.lesson.Playground;
import dev.pinion.report.StudentWorkQuery;
import dev.pinion.report.score.LessonScore;
import dev.pinion.report.score.Scores;
import dev.pinion.testing.LabClass;
import dev.pinion.testing.PlaygroundLesson;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedCodeTest extends LabClass {

    @Override
    protected String text() {
        return PlaygroundLesson.TEXT;
    }

    @Test
    void codeIsReadByItsTeacherAndChangesNoScore() {
        answer(ada, "wall", "sum", "4");
        answer(bea, "wall", "sum", "4");
        write(ada, "wall", "// Mine");
        write(ada, "free", "// Mine too");

        StudentWorkQuery work = school.get(StudentWorkQuery.class);
        assertThat(work.code(tess, ada.id(), at("wall"))).contains("// Mine");
        assertThat(work.code(tess, bea.id(), at("wall"))).isEmpty();
        assertThat(progress.read(ada, at("free")).status().complete()).isFalse();
        assertThat(score(ada))
                .returns(score(bea).earned(), LessonScore::earned)
                .returns(score(bea).outOf(), LessonScore::outOf);
        progress.open(bea, at("free"));
        assertThat(progress.complete(bea, at("free")).status().complete()).isTrue();
    }

    @Test
    void aPageThatHasNotSeenTheStoredCodeNeitherReplacesNorForgetsIt() {
        write(ada, "free", "One");
        progress.saveCode(ada, at("free"), "Two", List.of("One"));

        progress.saveCode(ada, at("free"), "One!", List.of("One"));
        progress.saveCode(ada, at("free"), "", List.of("One"));

        assertThat(code(ada, "free")).contains("Two");
        progress.saveCode(ada, at("free"), "", List.of("Two"));
        assertThat(code(ada, "free")).isEmpty();
    }

    @Test
    void whatCannotBeSavedIsRefusedAndLosesNothing() {
        String longest = "é".repeat(Playground.MAX_LENGTH);
        write(ada, "free", longest);

        assertThatThrownBy(() -> progress.saveCode(ada, at("free"), longest + "x", List.of(longest)))
                .hasMessageContaining("at most 50,000 characters");
        assertThatThrownBy(() -> progress.saveCode(ada, at("free"), "\0", List.of(longest)))
                .hasMessageContaining("null character");
        assertThatThrownBy(() -> write(ada, "rest", "x")).hasMessageContaining("no playground");
        assertThatThrownBy(() -> progress.saveCode(bea, at("free"), "x", List.of()))
                .hasMessageContaining("do not have this step open");
        assertThat(code(ada, "free")).contains(longest);
    }

    @Test
    void codeFollowsARenameAndAResetThatIsUndoneAndOutlastsNewStartingCode() {
        write(ada, "free", "// Mine");
        progress.open(bea, at("free"));

        publish(text().replace("{#free}", "{#own}").replace("Hello", "Welcome"));
        TeacherOverrides overrides = school.get(TeacherOverrides.class);
        overrides.reset(tess, ada.id(), at("own"));
        assertThat(code(ada, "own")).isEmpty();
        overrides.undoReset(
                tess,
                ada.id(),
                at("own"),
                overrides.setAside(tess, ada.id(), at("own")).getFirst().id());

        assertThat(code(ada, "own")).contains("// Mine");
        assertThat(code(bea, "own")).as("so she is shown the new code").isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"'', Guest, Guest,", "Own, '', Own,", "Same, Same, Same,", "Own, Guest, Own, Guest"})
    void aMergeLosesNeitherVersion(String own, String guests, String kept, String spare) {
        merge(own, guests);

        SavedCode saved = progress.code(ada, at("free"));
        assertThat(saved.code()).contains(kept);
        assertThat(saved.spare()).isEqualTo(Optional.ofNullable(spare));
    }

    @ParameterizedTest
    @CsvSource({"true, Guest", "false, Own"})
    void onlyItsOwnerSettlesASpareAndOnlyOnce(boolean use, String kept) {
        merge("Own", "Guest");
        String spare = progress.code(ada, at("free")).spare().orElseThrow();
        write(bea, "free", "Bea");

        progress.settleSpareCode(bea, at("free"), spare, !use);
        progress.settleSpareCode(ada, at("free"), spare, use);
        progress.settleSpareCode(ada, at("free"), spare, !use);

        assertThat(progress.code(ada, at("free"))).isEqualTo(new SavedCode(Optional.of(kept), Optional.empty()));
        assertThat(code(bea, "free")).contains("Bea");
    }

    private void merge(String own, String guests) {
        Account guest = school.get(Accounts.class).createGuest();
        write(guest, "free", guests);
        write(ada, "free", own);
        school.get(ProgressMerge.class).move(guest, ada);
    }

    private void write(Account student, String step, String code) {
        progress.open(student, at(step));
        progress.saveCode(student, at(step), code, List.of());
    }

    private Optional<String> code(Account student, String step) {
        progress.open(student, at(step));
        return progress.code(student, at(step)).code();
    }

    private LessonScore score(Account student) {
        return school.get(Scores.class)
                .own(student, at("wall").lesson())
                .getFirst()
                .score();
    }
}
