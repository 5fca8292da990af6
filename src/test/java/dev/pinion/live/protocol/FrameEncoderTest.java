package dev.pinion.live.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class FrameEncoderTest {
    @Test
    void writesTheHeaderTheMaskAndWhatChanged() {
        ByteBuffer frame =
                new FrameEncoder(9).encode(7, List.of(new Frame(258, new float[] {0, 1, 0, 0, 0, 0, 0, 0, -2})));
        byte[] expected = HexFormat.of().parseHex("02010000" + "07000000" + "0201" + "0000803f" + "000000c0");

        assertThat(frame).isEqualTo(ByteBuffer.wrap(expected));
    }

    @Test
    void aSceneAtRestCostsOnlyTheHeaderAndTheMask() {
        var encoder = new FrameEncoder(3);
        encoder.encode(0, List.of(new Frame(0, new float[] {1, Float.NaN, 3})));

        assertThat(encoder.encode(0, List.of(new Frame(2, new float[] {1, Float.NaN, 3})))
                        .remaining())
                .isEqualTo(8 + 1);
    }

    @Property(seed = "1", tries = 200)
    void aReaderOfEveryFrameHasEveryValue(@ForAll("series") List<float[]> series) {
        int channels = series.getFirst().length;
        var encoder = new FrameEncoder(channels);
        var reader = new FrameReader(channels);
        for (float[] values : series) {
            reader.read(encoder.encode(0, List.of(new Frame(0, values))));

            assertThat(reader.values).isEqualTo(values);
        }
    }

    @Property(seed = "1", tries = 200)
    void soHasAReaderOfThemAllInOneMessage(@ForAll("series") List<float[]> series) {
        int channels = series.getFirst().length;
        var reader = new FrameReader(channels);
        List<Frame> frames = IntStream.range(0, series.size())
                .mapToObj(tick -> new Frame(tick, series.get(tick)))
                .toList();

        reader.read(new FrameEncoder(channels).encode(0, frames));

        assertThat(reader.values).isEqualTo(series.getFirst());
        assertThat(reader.ahead).map(Frame::values).containsExactlyElementsOf(series.subList(1, series.size()));
    }

    @Provide
    Arbitrary<List<float[]>> series() {
        var value = Arbitraries.of(0f, -0f, 1f, -2.5e-30f, Float.NaN, Float.POSITIVE_INFINITY);
        return Arbitraries.integers()
                .between(0, 40)
                .flatMap(channels -> value.array(float[].class)
                        .ofSize(channels)
                        .list()
                        .ofMinSize(1)
                        .ofMaxSize(8));
    }
}
