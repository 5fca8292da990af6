package dev.pinion.scene.kit;

import static java.util.Objects.requireNonNull;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Part;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A scene's parts with a build added to them. A placed part is named for its type and number, as in "plank 2". The space
 * keeps that apart from any id that an author can write.
 *
 * @param warnings about parts that do nothing where they are
 */
public record Assembly(Map<String, Part> parts, List<Diagnostic> warnings) {
    /** Of each pair's entrance and exit. Further pairs take them again. */
    private static final List<String> PORTAL_COLORS = List.of("blue", "orange", "green", "purple");

    /** Any mistake or warning is reported at {@code kit}, where the kit is written. */
    public static Assembly of(
            Map<String, Part> written, KitRules rules, List<PlacedPart> build, Scope setup, Position kit) {
        var writer = new PartWriter(kit);
        written.values().forEach(part -> writer.declare(part.id(), part.type().word()));
        var numbers = new EnumMap<KitPartType, Integer>(KitPartType.class);
        var placed = new ArrayList<Part>();
        var weldPoints = new ArrayList<Vec>();
        for (PlacedPart part : build) {
            if (part.type() == KitPartType.WELD) {
                weldPoints.add(part.at());
            } else {
                int number = numbers.merge(part.type(), 1, Integer::sum);
                placed.add(write(part, number, requireNonNull(rules.allowances().get(part.type())), writer));
            }
        }
        Layout layout = Layout.of(written.values(), placed, setup);
        var welds = new Welds(layout, writer);
        for (int i = 0; i < weldPoints.size(); i++) {
            welds.add(
                    "weld " + (i + 1),
                    weldPoints.get(i),
                    requireNonNull(rules.allowances().get(KitPartType.WELD)));
        }
        var parts = new LinkedHashMap<>(written);
        Stream.of(placed, Meshes.of(layout, writer), welds.parts(), Overlaps.of(layout, welds, writer))
                .flatMap(List::stream)
                .forEach(part -> parts.put(part.id(), part));
        return new Assembly(
                Collections.unmodifiableMap(parts),
                welds.warnings().stream()
                        .map(message -> new Diagnostic(Diagnostic.Severity.WARNING, kit, message))
                        .toList());
    }

    public static boolean isPlaced(Part part) {
        return part.id().contains(" ");
    }

    /** One of this type, with the author's fields, for finding mistakes in those before any student places it. */
    public static Part specimen(KitPartType type, Allowance allowance, Position kit) {
        var writer = new PartWriter(kit);
        if (type == KitPartType.WELD) {
            writer.declare("plank", "box");
            return writer.write("weld", "weld", Map.of("bodies", List.of("plank")), allowance.fields());
        }
        List<Vec> points = List.of(Vec.ZERO, new Vec(1, 0), new Vec(2, 0), new Vec(3, 0));
        return write(new PlacedPart(type, points, 0, 1), 1, allowance, writer);
    }

    private static Part write(PlacedPart part, int number, Allowance allowance, PartWriter writer) {
        String id = part.type().word() + " " + number;
        return switch (part.type()) {
            case SPLINE ->
                writer.write(id, "spline", Map.of("points", part.points(), "knots", "centripetal"), allowance.fields());
            case RAIL -> writer.write(id, "rail", Map.of("points", part.points()), allowance.fields());
            case PLANK -> writer.write(id, "box", plank(part, allowance), allowance.fields());
            case GEAR -> writer.write(id, "gear", Map.of("at", part.at(), "radius", part.radius()), allowance.fields());
            case BALL ->
                writer.write(id, "circle", Map.of("at", part.at(), "radius", part.radius()), allowance.fields());
            case PORTAL -> writer.write(id, "portal", portal(part, number, allowance, writer), allowance.fields());
            case WELD -> throw new IllegalArgumentException("a weld depends on the parts around it");
        };
    }

    private static Map<String, Object> plank(PlacedPart part, Allowance allowance) {
        Vec along = part.points().getLast().minus(part.at());
        return Map.of(
                "at",
                part.at().plus(along.times(0.5)),
                "angle",
                along.angle(),
                "size",
                new Vec(along.length(), allowance.width()),
                "color",
                "#b07d48");
    }

    private static Map<String, Object> portal(PlacedPart part, int number, Allowance allowance, PartWriter writer) {
        String twin = "portal " + (number % 2 == 1 ? number + 1 : number - 1);
        writer.declare(twin, "portal");
        return Map.of(
                "at", part.at(),
                "angle", Math.toRadians(part.degrees()),
                "width", allowance.width(),
                "to", twin,
                "color", PORTAL_COLORS.get((number - 1) % PORTAL_COLORS.size()));
    }
}
