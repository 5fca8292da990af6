package dev.pinion.physics.joint;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A symmetric matrix, factored as L D Lᵀ. Each row is stored from its first entry that can be other than zero, so the cost
 * for a chain grows only with its length.
 */
final class SkylineMatrix {
    private final int[] first;
    private final double[][] lower;
    private final double[] inverseDiagonal;

    // The factor's entries below the diagonal, row after row. One loop over these is much quicker than one for each
    // short row.
    private final int[] rowOf;
    private final int[] columnOf;
    private final double[] below;

    private final long entries;
    private final long cost;

    SkylineMatrix(int[] first) {
        this.first = first;
        this.lower = new double[first.length][];
        this.inverseDiagonal = new double[first.length];
        for (int row = 0; row < first.length; row++) {
            lower[row] = new double[row - first[row] + 1];
        }
        entries = Arrays.stream(lower).mapToLong(row -> row.length).sum();
        rowOf = IntStream.range(0, first.length)
                .flatMap(row -> IntStream.range(first[row], row).map(column -> row))
                .toArray();
        columnOf = IntStream.range(0, first.length)
                .flatMap(row -> IntStream.range(first[row], row))
                .toArray();
        below = new double[rowOf.length];
        cost = Arrays.stream(lower)
                .mapToLong(row -> (long) row.length * row.length / 2)
                .sum();
    }

    int firstColumn(int row) {
        return first[row];
    }

    void set(int row, int column, double value) {
        lower[row][column - first[row]] = value;
    }

    /** Multiplications in one factoring, roughly. */
    long cost() {
        return cost;
    }

    long entries() {
        return entries;
    }

    /**
     * A row that is all zeros solves to zero.
     *
     * @param softness is added to the diagonal, in proportion
     */
    void factor(double softness) {
        int entry = 0;
        for (int i = 0; i < first.length; i++) {
            double[] row = lower[i];
            int offset = first[i];
            for (int j = offset; j < i; j++) {
                double sum = row[j - offset];
                for (int k = Math.max(offset, first[j]); k < j; k++) {
                    sum -= row[k - offset] * lower[j][k - first[j]];
                }
                row[j - offset] = sum;
            }
            double own = row[i - offset];
            double diagonal = own * (1 + softness);
            for (int j = offset; j < i; j++) {
                double scaled = row[j - offset] * inverseDiagonal[j];
                diagonal -= scaled * row[j - offset];
                row[j - offset] = scaled;
                below[entry++] = scaled;
            }
            inverseDiagonal[i] = own > 0 ? 1 / Math.max(diagonal, own * softness) : 0;
        }
    }

    /** Replaces the right-hand side with the solution. */
    void solve(double[] values) {
        for (int entry = 0; entry < rowOf.length; entry++) {
            values[rowOf[entry]] -= below[entry] * values[columnOf[entry]];
        }
        for (int i = 0; i < first.length; i++) {
            values[i] *= inverseDiagonal[i];
        }
        for (int entry = rowOf.length - 1; entry >= 0; entry--) {
            values[columnOf[entry]] -= below[entry] * values[rowOf[entry]];
        }
    }
}
