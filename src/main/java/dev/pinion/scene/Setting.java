package dev.pinion.scene;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.pinion.scene.kit.PlacedPart;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The value of one control. In JSON it is a number, a string, a boolean, a pair of numbers, or an object with a build's parts. */
public sealed interface Setting {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Setting of(Object plain) {
        return switch (plain) {
            case String word -> new Word(word);
            case Boolean flag -> new Flag(flag);
            case List<?> pair when pair.size() == 2 -> new Point(finite(pair.getFirst()), finite(pair.getLast()));
            case Map<?, ?> build
            when build.get("parts") instanceof List<?> parts ->
                new Build(parts.stream().map(PlacedPart::of).toList());
            default -> new Amount(finite(plain));
        };
    }

    @JsonValue
    default Object plain() {
        return switch (this) {
            case Amount(double value) -> value;
            case Word(String value) -> value;
            case Flag(boolean value) -> value;
            case Point(double x, double y) -> List.of(x, y);
            case Build(List<PlacedPart> parts) ->
                Map.of("parts", parts.stream().map(PlacedPart::plain).toList());
        };
    }

    private static double finite(@Nullable Object plain) {
        if (plain instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw new IllegalArgumentException("not a finite number");
    }

    /** A slider's. */
    record Amount(double value) implements Setting {}

    /** A choice's option, or a typed formula. */
    record Word(String value) implements Setting {}

    /** A switch's or a button's. */
    record Flag(boolean value) implements Setting {}

    /** A handle's. */
    record Point(double x, double y) implements Setting {}

    /** A kit's. */
    record Build(List<PlacedPart> parts) implements Setting {
        public static final Build EMPTY = new Build(List.of());
    }
}
