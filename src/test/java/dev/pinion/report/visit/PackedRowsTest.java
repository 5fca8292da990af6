package dev.pinion.report.visit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.testing.TestDatabase;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackedRowsTest {
    private record Sample(long whole, double real, boolean flag, String text, Optional<Instant> moment) {}

    @Test
    void everyTypeOfColumnComesBackAsItWasStored() {
        List<Sample> samples = List.of(
                new Sample(
                        Long.MIN_VALUE, -2.5, true, "Åsa", Optional.of(Instant.parse("1969-12-31T23:59:58.000001Z"))),
                new Sample(0, Double.NaN, false, "", Optional.empty()),
                new Sample(
                        Long.MAX_VALUE, 1e300, true, "Åsa", Optional.of(Instant.parse("2030-01-07T09:00:00.999999Z"))));
        var read = new ArrayList<Sample>();
        try (var database = new TestDatabase()) {
            database.jdbc().sql("""
                            create table sample (whole bigint, fraction double precision, flag boolean, words varchar,
                                moment timestamp with time zone)""").update();
            samples.forEach(sample -> database.jdbc()
                    .sql("insert into sample values (?, ?, ?, ?, ?)")
                    .params(sample.whole, sample.real, sample.flag, sample.text)
                    .param(sample.moment
                            .map(at -> at.atOffset(ZoneOffset.ofHours(9)))
                            .orElse(null))
                    .update());

            RowSource.asking(database.jdbc())
                    .query("select * from sample order by whole", List.of())
                    .forEach(row -> read.add(new Sample(
                            row.getLong(1),
                            row.getDouble(2),
                            row.getBoolean(3),
                            row.getString(4),
                            row.optionalInstant(5))));
        }

        assertThat(read).isEqualTo(samples);
    }

    @Test
    void numbersOfEveryWidthSurviveAcrossTheEndsOfWords() {
        var random = new Random(1);
        for (int bits = 0; bits <= Long.SIZE; bits++) {
            long mask = bits == Long.SIZE ? -1 : (1L << bits) - 1;
            long[] values =
                    random.longs(130).map(value -> (value & mask) - 1000).toArray();

            var column = new PackedColumn(values, values.length, new BitSet());

            assertThat(IntStream.range(0, values.length).mapToLong(column::get).toArray())
                    .containsExactly(values);
        }
    }
}
