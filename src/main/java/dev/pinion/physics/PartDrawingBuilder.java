package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Selection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the shape of a {@link PartDrawing}, in forms that JSON takes as they are. */
final class PartDrawingBuilder {
    /** Points are sent to a tenth of a millimetre, which is far below a pixel and halves their text. */
    private static final double PRECISION = 1e4;

    private final Map<String, Object> shape = new LinkedHashMap<>();

    PartDrawingBuilder with(String key, Object value) {
        shape.put(key, plain(value));
        return this;
    }

    Map<String, Object> shape() {
        return Collections.unmodifiableMap(shape);
    }

    private static Object plain(Object value) {
        return switch (value) {
            case Vec point -> List.of(rounded(point.x()), rounded(point.y()));
            case List<?> list -> list.stream().map(PartDrawingBuilder::plain).toList();
            case Enum<?> constant -> Selection.word(constant);
            default -> value;
        };
    }

    private static double rounded(double coordinate) {
        return Math.round(coordinate * PRECISION) / PRECISION;
    }
}
