package dev.pinion.report;

import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Each student's work on one step, by their number from 0. It is in arrays because the garbage collector would copy an object
 * for each visit again and again while a large school is read.
 */
final class WorkByStudent {
    private final BitSet begun = new BitSet();
    private final BitSet finished = new BitSet();
    private final BitSet assisted = new BitSet();
    private long[] failures = {};
    private long[] activeMillis = {};

    /** @param work of one visit that was begun */
    void put(int student, Overview.Work work) {
        if (student >= failures.length) {
            failures = Arrays.copyOf(failures, 2 * student + 1);
            activeMillis = Arrays.copyOf(activeMillis, failures.length);
        }
        begun.set(student);
        finished.set(student, work.finished() > 0);
        assisted.set(student, work.assisted() > 0);
        failures[student] = work.failures();
        activeMillis[student] = work.active().toMillis();
    }

    Overview.Work sumOf(BitSet students) {
        BitSet counted = both(begun, students);
        return new Overview.Work(
                counted.cardinality(),
                both(finished, students).cardinality(),
                both(assisted, students).cardinality(),
                counted.stream().mapToLong(student -> failures[student]).sum(),
                Duration.ofMillis(counted.stream()
                        .mapToLong(student -> activeMillis[student])
                        .sum()));
    }

    private static BitSet both(BitSet one, BitSet other) {
        var both = (BitSet) one.clone();
        both.and(other);
        return both;
    }
}
