package dev.pinion.source;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Reads a YAML mapping key by key. The keys that were asked for are the known ones, so a reader lists them only once,
 * and {@link #rejectUnknown} can name the nearest to any that is left.
 */
public final class Fields {
    private final YamlNode.Mapping mapping;
    private final String owner;
    private final Diagnostics diagnostics;
    private final Set<String> known = new LinkedHashSet<>();

    /** The owner is what messages call the mapping: "the goal 'slower'". */
    public Fields(YamlNode node, String owner, Diagnostics diagnostics) {
        this.mapping = node.mapping();
        this.owner = owner;
        this.diagnostics = diagnostics;
    }

    /** The same mapping, with mistakes going elsewhere. */
    public Fields reportingTo(Diagnostics other) {
        return new Fields(mapping, owner, other);
    }

    public Position position() {
        return mapping.position();
    }

    /** Whether the key has a value. Asking does not make it known. */
    public boolean has(String key) {
        return mapping.get(key).isPresent();
    }

    public Optional<YamlNode> optional(String key) {
        known.add(key);
        return mapping.get(key);
    }

    /** Reads the key's value if it has one. A mistake in it is recorded, and reading can go on. */
    public <T> Optional<T> optional(String key, Function<YamlNode, T> reader) {
        return optional(key).flatMap(node -> diagnostics.attempt(() -> reader.apply(node)));
    }

    /** Throws a {@link SourceException} if the key is missing, at its misspelling if there is one. */
    public YamlNode required(String key) {
        return optional(key).orElseThrow(() -> missing(key));
    }

    public String text(String key, String fallback) {
        return optional(key, YamlNode::text).orElse(fallback);
    }

    public boolean flag(String key, boolean fallback) {
        return optional(key, YamlNode::flag).orElse(fallback);
    }

    /** Reads each item of a list, leaving out those with mistakes. An absent list is empty. */
    public <T> List<T> list(String key, Function<YamlNode, T> reader) {
        return optional(key, YamlNode::list).orElse(List.of()).stream()
                .flatMap(item -> diagnostics.attempt(() -> reader.apply(item)).stream())
                .toList();
    }

    /** Reads each entry of a map in order, leaving out those with mistakes or a written {@code null}. */
    public <T> Map<String, T> map(String key, Function<YamlNode.Entry, T> reader) {
        Map<String, T> values = new LinkedHashMap<>();
        for (YamlNode.Entry entry :
                optional(key, node -> node.mapping().entries().values()).orElse(List.of())) {
            if (!(entry.value() instanceof YamlNode.Null none && none.written())) {
                diagnostics.attempt(() -> reader.apply(entry)).ifPresent(value -> values.put(entry.key(), value));
            }
        }
        return Collections.unmodifiableMap(values);
    }

    /** Call last: reports each key that nobody asked for. */
    public void rejectUnknown() {
        for (YamlNode.Entry entry : mapping.entries().values()) {
            if (!known.contains(entry.key())) {
                diagnostics.error(entry.position(), unknown(entry, Suggestions.advice(entry.key(), known)));
            }
        }
    }

    private String unknown(YamlNode.Entry entry, String advice) {
        boolean afterComma = entry.value() instanceof YamlNode.Null none && !none.written();
        return "unknown key '" + entry.key() + "' in " + owner
                + (afterComma && !entry.key().matches("\\w+")
                        ? "; inside { }, quote a value that holds a comma"
                        : advice);
    }

    private SourceException missing(String key) {
        List<String> unasked = mapping.entries().keySet().stream()
                .filter(name -> !known.contains(name))
                .toList();
        return Suggestions.nearest(key, unasked)
                .map(mapping.entries()::get)
                .map(slip -> new SourceException(slip.position(), unknown(slip, "; did you mean '" + key + "'?")))
                .orElseGet(() -> mapping.error(owner + " needs '" + key + "'"));
    }
}
