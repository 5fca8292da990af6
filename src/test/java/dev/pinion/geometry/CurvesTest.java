package dev.pinion.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class CurvesTest {
    @Provide
    Arbitrary<List<Vec>> anchors() {
        // On a coarse grid, so that anchors often coincide or line up.
        Arbitrary<Integer> coordinate = Arbitraries.integers().between(0, 4);
        return Combinators.combine(coordinate, coordinate)
                .as((x, y) -> new Vec(x, y))
                .list()
                .ofMinSize(4)
                .ofMaxSize(7);
    }

    @Property(seed = "1", tries = 300)
    void splinePassesThroughEveryAnchorWithoutAJump(
            @ForAll("anchors") List<Vec> anchors, @ForAll boolean centripetal, @ForAll boolean closed) {
        List<Vec> samples = new CatmullRom(anchors, centripetal, closed).sample(100);
        for (int i = 0; i < anchors.size(); i++) {
            assertThat(samples.get(100 * i)).isEqualTo(anchors.get(i));
        }
        assertThat(samples.getLast()).isEqualTo(closed ? anchors.getFirst() : anchors.getLast());
        assertThat(IntStream.range(1, samples.size())
                        .mapToDouble(i -> samples.get(i).distance(samples.get(i - 1))))
                .allMatch(step -> step < 0.15);
    }

    @Property(seed = "1")
    void uniformSpanHasTheTextbookMidpoint(@ForAll("anchors") List<Vec> p) {
        Vec expected =
                p.get(1).plus(p.get(2)).times(9).minus(p.get(0)).minus(p.get(3)).times(1 / 16.0);
        assertThat(new CatmullRom(p, false, false).sample(2).get(3).distance(expected))
                .isLessThan(1e-12);
    }

    @Test
    void uniformKnotsDoubleBackOnAShortSpanAndCentripetalOnesDoNot() {
        List<Vec> anchors = List.of(new Vec(0, 0), new Vec(3, 2), new Vec(3.1, 2), new Vec(6, 0));
        Predicate<List<Vec>> doublesBack = s -> IntStream.range(1, s.size())
                .anyMatch(i -> s.get(i).x() < s.get(i - 1).x());
        assertThat(new CatmullRom(anchors, false, false).sample(50)).matches(s -> doublesBack.test(List.copyOf(s)));
        assertThat(new CatmullRom(anchors, true, false).sample(50)).matches(s -> !doublesBack.test(List.copyOf(s)));
    }

    @Property(seed = "1")
    void bezierMatchesItsBernsteinForm(@ForAll("anchors") List<Vec> p) {
        Vec quarter = p.get(0)
                .times(27)
                .plus(p.get(1).times(27))
                .plus(p.get(2).times(9))
                .plus(p.get(3))
                .times(1 / 64.0);
        assertThat(Bezier.sample(p.subList(0, 4), 4).get(1).distance(quarter)).isLessThan(1e-12);
    }

    @Test
    void piecesOfABentRibbonAddUpToItsLengthTimesItsThickness() {
        List<Vec> arc = IntStream.rangeClosed(0, 60)
                .mapToObj(i -> Vec.direction(Math.PI * i / 60).times(2))
                .toList();
        List<List<Vec>> pieces =
                ConvexPieces.of(Ribbon.along(arc, 0.2, step -> step.left().unit()));
        assertThat(pieces.stream().mapToDouble(ConvexPieces::area).sum())
                .isCloseTo(2 * Math.PI * 0.2, withinPercentage(0.2));
        assertThat(pieces).as("each corner of the inner edge needs a cut").hasSizeBetween(60, 70);
    }

    @Property(seed = "1", tries = 200)
    void anyRibbonIsCutIntoConvexPiecesThatCoverItsLine(@ForAll("anchors") List<Vec> controls) {
        Ribbon ribbon = Ribbon.along(
                Bezier.sample(controls.subList(0, 4), 12),
                0.8,
                step -> step.left().unit());
        List<List<Vec>> pieces = ConvexPieces.of(ribbon);
        assertThat(pieces)
                .allMatch(piece -> piece.size() <= 8 && piece.stream().allMatch(corner -> holds(piece, corner)));
        assertThat(ribbon.centre().stream().distinct().count() == 1 ? List.<Vec>of() : ribbon.centre())
                .allMatch(point -> pieces.stream().anyMatch(piece -> holds(piece, point)));
    }

    /** True for a point on the left of every edge, which a concave piece fails for one of its own corners. */
    private static boolean holds(List<Vec> piece, Vec point) {
        return IntStream.range(0, piece.size())
                .allMatch(i ->
                        piece.get((i + 1) % piece.size()).minus(piece.get(i)).cross(point.minus(piece.get(i))) > -1e-9);
    }
}
