package dev.pinion.workflow;

import static dev.pinion.progress.StepStatus.DONE;
import static dev.pinion.progress.StepStatus.OPEN;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits among steps that have the same goal. */
class LevelsTest extends EditedLesson {
    private static final String WATCH = "A tiny wheel from a wrist watch needs hardly any push.";
    private static final String MILL = "This huge mill stone takes ages to get going at all.";
    private static final String EARTH = planet("Earth", "Start at home.", 9.8);
    private static final String MOON = planet("Moon", "Things fall slowly up here.", 1.6);
    private static final String JUPITER = planet("Jupiter", "A giant pulls much harder.", 24.8);

    @Test
    void amongLevelsWithOneGoalAPassStaysWithItsScene() throws IOException {
        serve(levels(0.4, 0.8));
        earn("level-1", "turn");

        serve(levels(0.8, 0.4));
        assertThat(states()).containsExactly(OPEN, DONE);

        serve(levels(0.8));
        serve(levels(0.8, 1.2));
        assertThat(states()).containsExactly(OPEN, OPEN);

        serve(levels(0.4, 0.8));
        assertThat(states()).containsExactly(DONE, OPEN);

        serve(levels(0.8, 1.6));
        assertThat(states()).containsExactly(OPEN, OPEN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.4", "0.5"})
    void anOriginalThatIsRetunedAsItIsCopiedKeepsItsWork(String radius) throws IOException {
        serve("## Spin\n" + SCENE);
        earn("spin", "turn");

        serve("## Spin\n" + SCENE.replace("1.5", "1.6").replace("0.4", radius) + "## Again\n"
                + SCENE.replace("0.4", "0.8"));

        assertThat(states()).containsExactly(DONE, OPEN);
    }

    @Test
    void aPassFollowsItsLevelWhenEverySceneChangesAlike() throws IOException {
        serve(levels(0.4, 0.8));
        earn("level-1", "turn");

        serve(levels(0.2, 0.4, 0.8).replace("[2, 2]", "[2, 2.1]"));

        assertThat(states()).containsExactly(OPEN, DONE, OPEN);
    }

    @Test
    void aLevelThatIsRetunedIsKnownByItsText() throws IOException {
        serve(level(1, WATCH, 0.4) + level(2, MILL, 0.8));
        earn("level-1", "turn");

        serve(level(1, MILL, 0.85));
        assertThat(states()).containsExactly(OPEN);

        serve(level(1, WATCH, 0.45) + level(2, MILL, 0.85));
        assertThat(states()).containsExactly(DONE, OPEN);
    }

    @Test
    void gravityTellsLevelsApart() throws IOException {
        serve(planet("Level 1", "Go.", 9.8) + planet("Level 2", "Go.", 1.6));
        earn("level-1", "turn");

        serve(planet("Level 1", "Go.", 1.6));

        assertThat(states()).containsExactly(OPEN);
    }

    @Test
    void aRemovedLevelCreditsNoNewOne() throws IOException {
        serve(EARTH + MOON);
        earn("moon", "turn");
        serve(EARTH);

        serve(EARTH + JUPITER);

        assertThat(states()).containsExactly(OPEN, OPEN);
    }

    @Test
    void aLevelThatIsRetunedGivesWayToNoRemovedOne() throws IOException {
        serve(level(1, WATCH, 0.4) + level(2, MILL, 0.8) + level(3, "In between.", 0.5));
        earn("level-1", "turn");
        progress.open(sam, at("level-3"));
        serve(level(1, WATCH, 0.4) + level(2, MILL, 0.8));

        serve(level(1, WATCH, 0.5) + level(2, MILL, 0.8));

        assertThat(states()).containsExactly(DONE, OPEN);
    }

    private static String planet(String title, String text, double gravity) {
        return "## %s\n%s\n%s"
                .formatted(title, text, SCENE.replace("controls:", "gravity: [0, -" + gravity + "]\ncontrols:"));
    }

    private static String level(int number, String text, double radius) {
        return "## Level %d\n%s\n%s".formatted(number, text, SCENE.replace("0.4", String.valueOf(radius)));
    }

    private static String levels(double... radii) {
        return IntStream.range(0, radii.length)
                .mapToObj(i -> level(i + 1, "Set the motor.", radii[i]))
                .collect(Collectors.joining());
    }
}
