package dev.pinion.progress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.Setting;
import dev.pinion.scene.kit.KitPartType;
import dev.pinion.scene.kit.PlacedPart;
import dev.pinion.testing.LabClass;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedBuildTest extends LabClass {
    @Override
    protected String text() {
        return """
                ## Free {#free}
                ```scene
                controls:
                  build: {kit: {ball: 5}, within: [0, 0, 8, 5]}
                ```
                """;
    }

    /** Each build is so many balls. No number means that none was saved. */
    @ParameterizedTest
    @CsvSource({",2,2,", "0,2,2,", "1,,1,", "1,0,1,", "1,1,1,", "1,2,1,2", ",,,"})
    void aMergeLosesNeitherBuild(Integer own, Integer guests, Integer kept, Integer spare) {
        Account guest = school.get(Accounts.class).createGuest();
        save(ada, own);
        save(guest, guests);

        school.get(ProgressMerge.class).move(guest, ada);

        assertThat(progress.read(ada, at("free")).savedBuild())
                .contains(new SavedBuild(balls(kept), 0, balls(spare).stream().toList()));
    }

    @Test
    void laterMergesKeepEarlierSpares() {
        save(ada, 1);
        for (int balls : List.of(2, 3, 2)) {
            Account guest = school.get(Accounts.class).createGuest();
            save(guest, balls);
            school.get(ProgressMerge.class).move(guest, ada);
        }

        assertThat(progress.read(ada, at("free")).savedBuild().orElseThrow().spares())
                .containsExactly(balls(2).orElseThrow(), balls(3).orElseThrow());
    }

    @Test
    void aBuildThatASmallerKitCutIsWholeAgainWhenTheKitIs() {
        save(ada, 4);
        publish(text().replace("ball: 5", "ball: 2"));
        assertThat(progress.open(ada, at("free")).savedBuild()).contains(new SavedBuild(balls(2), 2, List.of()));

        save(ada, 1);
        save(ada, 2);
        publish(text());

        assertThat(progress.open(ada, at("free")).savedBuild())
                .contains(new SavedBuild(balls(2), 0, List.of(balls(4).orElseThrow())));
    }

    private void save(Account student, Integer balls) {
        progress.open(student, at("free"));
        balls(balls).ifPresent(build -> progress.saveSettings(student, at("free"), Map.of("build", build)));
    }

    private static Optional<Setting> balls(Integer count) {
        var ball = new PlacedPart(KitPartType.BALL, List.of(new Vec(1, 1)), 0, 0.2);
        return Optional.ofNullable(count).map(many -> new Setting.Build(Collections.nCopies(many, ball)));
    }
}
