package dev.pinion.scene.kit;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.DeclaredNames;
import dev.pinion.scene.part.Part;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.YamlNode;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes parts by giving their fields to the scene's own reader, so that they are like any that an author writes. */
final class PartWriter {
    private final Position position;
    private final Map<String, String> types = new HashMap<>();

    PartWriter(Position position) {
        this.position = position;
    }

    /** Lets later parts name this one. */
    void declare(String id, String type) {
        types.put(id, type);
    }

    /** @param given the author's fields, which replace any of the same name */
    Part write(String id, String type, Map<String, Object> fields, Map<String, YamlNode.Entry> given) {
        declare(id, type);
        var entries = new LinkedHashMap<String, YamlNode.Entry>();
        entries.put("type", entry("type", type));
        fields.forEach((key, value) -> entries.put(key, entry(key, value)));
        entries.putAll(given);
        var diagnostics = new Diagnostics();
        Part part = Part.read(
                new YamlNode.Entry(id, position, new YamlNode.Mapping(entries, position)),
                new DeclaredNames(types, Map.of(), Set.of()),
                diagnostics);
        diagnostics.requireNone();
        return part;
    }

    private YamlNode.Entry entry(String key, Object value) {
        return new YamlNode.Entry(key, position, node(value));
    }

    private YamlNode node(Object value) {
        return switch (value) {
            case Vec point -> node(List.of(point.x(), point.y()));
            case List<?> items ->
                new YamlNode.Sequence(items.stream().map(this::node).toList(), position);
            case Double number -> node(BigDecimal.valueOf(number).toPlainString());
            default -> new YamlNode.Scalar(value.toString(), value.toString(), position, 0);
        };
    }
}
