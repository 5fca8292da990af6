package dev.pinion.scene.part;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mouth that faces along {@code angle}.
 *
 * @param to where it leads; without it, the portal is only an exit
 * @param turn replaces the computed rotation
 * @param exitVelocity replaces the rotated velocity
 */
public record Portal(
        Pair at,
        Quantity angle,
        Quantity width,
        @Nullable String to,
        @Nullable Quantity turn,
        @Nullable Pair exitVelocity,
        Selection<Method> method,
        Sensor sensor)
        implements PartSpec {

    public static final List<String> VELOCITY_VARIABLES = List.of("vx", "vy", "turn");

    public enum Method {
        SWEPT,
        SENSOR
    }

    public record Sensor(Quantity depth, Quantity offset, Quantity cooldown, Condition oneWay) {}

    static Portal read(PartFields fields) {
        fields.offer("count", "turn");
        return new Portal(
                fields.pair("at", Limits.COORDINATE),
                fields.number("angle", Limits.ANY, 0),
                fields.number("width", Limits.SIZE, 1),
                fields.raw()
                        .optional("to", node -> fields.part(node, "a portal", PartType.PORTAL))
                        .orElse(null),
                fields.onEvent().optionalNumber("turn", Limits.ANY),
                fields.onEvent().in(VELOCITY_VARIABLES).optionalPair("exitVelocity", Limits.ANY),
                fields.word("method", Method.SWEPT),
                new Sensor(
                        fields.number("depth", Limits.SIZE, 0.2),
                        fields.number("offset", Limits.COORDINATE, 0.25),
                        fields.number("cooldown", Limits.NOT_NEGATIVE, 0),
                        fields.condition("oneWay", false)));
    }
}
