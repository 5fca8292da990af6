package dev.pinion.scene.kit;

import dev.pinion.geometry.Vec;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One part of a build. It says only where the part is: what it is made of comes from the kit. Its numbers are kept to three
 * decimal places, so that a build is short as text and reads back the same.
 *
 * @param points a line's points, or else the centre alone
 * @param degrees the way that a portal faces; 0 for the others
 * @param radius of a gear or a ball; 0 for the others
 */
public record PlacedPart(KitPartType type, List<Vec> points, double degrees, double radius) {
    public PlacedPart {
        points = points.stream()
                .map(point -> new Vec(rounded(point.x()), rounded(point.y())))
                .toList();
        degrees = type == KitPartType.PORTAL ? rounded(Math.IEEEremainder(degrees, 360)) : 0;
        radius = type.isRound() ? rounded(radius) : 0;
    }

    /** Reads what {@link #plain} gives. Throws an {@link IllegalArgumentException} for anything else. */
    public static PlacedPart of(@Nullable Object plain) {
        if (!(plain instanceof Map<?, ?> fields && fields.get("points") instanceof List<?> points)) {
            throw new IllegalArgumentException("not a placed part");
        }
        return new PlacedPart(
                type(String.valueOf(fields.get("type"))),
                points.stream().map(PlacedPart::point).toList(),
                number(fields.get("degrees")),
                number(fields.get("radius")));
    }

    public static KitPartType type(String word) {
        return KitPartType.named(word).orElseThrow(() -> new IllegalArgumentException("no kit has a " + word));
    }

    /** As JSON holds it. */
    public Map<String, Object> plain() {
        var pairs = points.stream().map(point -> List.of(point.x(), point.y())).toList();
        return Map.of("type", type.word(), "points", pairs, "degrees", degrees, "radius", radius);
    }

    public Vec at() {
        return points.getFirst();
    }

    /** In straight lines from point to point. */
    double length() {
        return IntStream.range(1, points.size())
                .mapToDouble(i -> points.get(i).distance(points.get(i - 1)))
                .sum();
    }

    private static Vec point(@Nullable Object plain) {
        if (plain instanceof List<?> pair && pair.size() == 2) {
            return new Vec(number(pair.getFirst()), number(pair.getLast()));
        }
        throw new IllegalArgumentException("not a point");
    }

    private static double number(@Nullable Object plain) {
        if (plain instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw new IllegalArgumentException("not a finite number");
    }

    private static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
