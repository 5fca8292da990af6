package dev.pinion.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int simulate(String arguments) {
        out.getBuffer().setLength(0);
        return Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(("simulate " + arguments).split(" "));
    }

    private List<double[]> rows(String arguments) {
        assertThat(simulate(arguments)).as(err.toString()).isZero();
        return out.toString()
                .lines()
                .skip(1)
                .map(row -> Stream.of(row.split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
    }

    @Test
    void printsAHeaderAndEveryTickFromZero() {
        assertThat(simulate("examples/portal.yaml --seconds 0.03 --probe ball.vx --probe max(t,0)>0 -ball.vx"))
                .isZero();
        assertThat(out.toString()).isEqualTo("""
                t,ball.vx,"max(t,0)>0",-ball.vx
                0,-4,0,4
                0.016666666666666666,-4,1,4
                0.03333333333333333,-4,1,4
                """);
    }

    @Test
    void portalExampleDoesWhatItSays() {
        assertThat(rows("examples/portal.yaml --seconds 1 --probe ball.x ball.y ball.vx ball.vy blue.count")
                        .getLast())
                .containsExactly(new double[] {1, 5.8, 2, 0, -4, 1}, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({
        "'', -0.0005, 0.0005",
        "segments: 200, 0.0145, 0.0155",
        "segments: 40, 0.0725, 0.0735",
        "segments: 10, 0.235, 0.245"
    })
    void railExampleDoesWhatItSays(String segments, double least, double most, @TempDir Path folder)
            throws IOException {
        String scene = Files.readString(Path.of("examples/rail.yaml"))
                .replace("    thickness:", "    " + segments + "\n    thickness:");
        String lost = "(initial(ball.energy)-ball.energy)/(ball.mass*9.81*(4-ball.y))";
        assertThat(rows(Files.writeString(folder.resolve("rail.yaml"), scene) + " --seconds 1 --probe " + lost)
                        .getLast()[1])
                .isBetween(least, most);
    }

    @ParameterizedTest
    @CsvSource({"solid, 0", "proximity, 1"})
    void splineExampleDoesWhatItSays(String how, int crossings) {
        assertThat(rows("examples/spline.yaml --seconds 2 --set how=" + how + " --probe wall.crossings")
                        .getLast()[1])
                .isEqualTo(crossings);
    }

    @Test
    void weldExampleDoesWhatItSays() {
        List<double[]> rows = rows("examples/weld.yaml --seconds 5 --probe total.px total.angular glue.active");
        assertThat(rows).allSatisfy(row -> {
            assertThat(row[1]).isCloseTo(2, withinPercentage(0.1));
            assertThat(row[2]).isCloseTo(-5.2, withinPercentage(0.1));
        });
        assertThat(Stream.of(0, 179, 180).map(tick -> rows.get(tick)[3])).containsExactly(0.0, 1.0, 0.0);
    }

    @Test
    void playsTheSolutionOfALessonsStepOnAnyVariant() {
        for (int seed = 0; seed < 3; seed++) {
            double[] end = rows("examples/first-gears.md#ratio --seconds 2 --solution --seed " + seed
                            + " --probe b.spin times")
                    .getLast();
            assertThat(end[1]).isCloseTo(-3 / end[2], within(1e-4));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            examples/spline.yaml --seconds 1 --probe ball.z => --probe:1:1: error: the circle 'ball' has no 'z'
            examples/spline.yaml --seconds 1 --set how=soft --probe t => Collision takes one of: solid, proximity
            examples/spline.yaml --seconds 1 --set hw=solid --probe t => did you mean 'how'?
            examples/spline.yaml --seconds 1 --solution --probe t => this scene has no solution
            examples/spline.yaml --seconds 9999 --probe t => from 0 to 3,600
            examples/none.yaml --seconds 1 --probe t => examples/none.yaml:1:1: error:
            examples/first-gears.md#rato --seconds 1 --probe t => did you mean 'ratio'?
            """)
    void badArgumentsAreNamedAndNothingIsPrinted(String arguments, String message) {
        assertThat(simulate(arguments)).isNotZero();
        assertThat(err.toString()).contains(message);
        assertThat(out.toString()).isEmpty();
    }
}
