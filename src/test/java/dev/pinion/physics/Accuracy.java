package dev.pinion.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.geometry.Vec;
import java.util.Locale;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Holds a model to its bound over seeded random cases, and prints the worst error that it met. The figures in
 * docs/physics.md are those lines.
 */
final class Accuracy {
    private Accuracy() {}

    static void hold(String what, double bound, int cases, ToDoubleFunction<Random> error) {
        double worst = 0;
        for (int seed = 0; seed < cases; seed++) {
            double found = Math.abs(error.applyAsDouble(dice(seed)));
            assertThat(found).as("%s, case %d", what, seed).isLessThanOrEqualTo(bound);
            worst = Math.max(worst, found);
        }
        System.out.printf(Locale.ROOT, "accuracy: %s: worst of %d is %.2g, bound %.2g%n", what, cases, worst, bound);
    }

    /** How many of the cases something happens in. */
    static long count(String what, int cases, Predicate<Random> happens) {
        long count = IntStream.range(0, cases)
                .filter(seed -> happens.test(dice(seed)))
                .count();
        System.out.printf(Locale.ROOT, "accuracy: %s: %d of %d%n", what, count, cases);
        return count;
    }

    /** Every factor of ten between the ends is as likely as any other. */
    static double logUniform(Random dice, double least, double most) {
        return least * StrictMath.pow(most / least, dice.nextDouble());
    }

    static double relative(double measured, double expected) {
        return (measured - expected) / expected;
    }

    static double relative(Vec measured, Vec expected) {
        return measured.distance(expected) / expected.length();
    }

    /** The first draws of a Random from neighbouring seeds are nearly equal, so the seeds are spread. */
    static Random dice(int seed) {
        return new Random(seed * 0x9E3779B97F4A7C15L);
    }
}
