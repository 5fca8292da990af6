package dev.pinion.source;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A YAML value with its place in the file. The accessors throw a {@link SourceException} if it is of another kind. */
public sealed interface YamlNode {
    Position position();

    /**
     * Text, a number or a truth value, all kept as written.
     *
     * @param raw the source of it, with quotes and line breaks
     * @param margin columns that were cut from the start of each line before parsing
     */
    record Scalar(String value, String raw, Position position, int margin) implements YamlNode {
        /** Where a character of the value stands in the file, whatever the quoting and folding. */
        public Position positionOf(int offset) {
            int at = raw.startsWith("|") || raw.startsWith(">") ? raw.indexOf('\n') + 1 : 0;
            for (int i = 0; i <= offset && i < value.length(); i++) {
                int match = Character.isWhitespace(value.charAt(i)) ? -1 : raw.indexOf(value.charAt(i), at);
                if (match >= 0) {
                    at = i == offset ? match : match + 1;
                }
            }
            String before = raw.substring(0, at);
            int breaks = (int) before.chars().filter(c -> c == '\n').count();
            int column = breaks == 0 ? position.column() + at : margin + at - before.lastIndexOf('\n');
            return new Position(position.file(), position.line() + breaks, column);
        }
    }

    record Sequence(List<YamlNode> items, Position position) implements YamlNode {}

    record Mapping(Map<String, Entry> entries, Position position) implements YamlNode {
        /** The value under a key; a written {@code null} counts as absent. */
        public Optional<YamlNode> get(String key) {
            return Optional.ofNullable(entries.get(key)).map(Entry::value).filter(value -> !(value instanceof Null));
        }
    }

    /** One key of a mapping; the position is the key's. */
    record Entry(String key, Position position, YamlNode value) {}

    /** No value: either a written {@code null} or nothing at all. */
    record Null(boolean written, Position position) implements YamlNode {}

    default Scalar scalar() {
        if (this instanceof Scalar scalar) {
            return scalar;
        }
        if (this instanceof Mapping map && map.entries().size() == 1) {
            Entry only = map.entries().values().iterator().next();
            String rest = only.value() instanceof Scalar value ? " " + value.value() : "";
            throw error(
                    "the colon makes YAML read this as a map; quote it: " + YamlTraps.quoted(only.key() + ":" + rest));
        }
        throw expected("a single value");
    }

    default String text() {
        return scalar().value();
    }

    default boolean flag() {
        return switch (text()) {
            case "true", "True", "TRUE" -> true;
            case "false", "False", "FALSE" -> false;
            default -> throw expected("true or false");
        };
    }

    default int wholeNumber(int least, int most) {
        if (text().matches("[-+]?\\d{1,9}")) {
            int number = Integer.parseInt(text());
            if (number >= least && number <= most) {
                return number;
            }
        }
        throw expected("a whole number from " + least + " to " + most);
    }

    /** The text, which must be one of the given words. */
    default String oneOf(Collection<String> words) {
        if (!words.contains(text())) {
            throw error("'" + text() + "' is not known here" + Suggestions.advice(text(), words));
        }
        return text();
    }

    default List<YamlNode> list() {
        if (this instanceof Sequence sequence) {
            return sequence.items();
        }
        throw expected("a list");
    }

    default Mapping mapping() {
        if (this instanceof Mapping map) {
            return map;
        }
        throw expected("a map of 'key: value' pairs");
    }

    default SourceException error(String message) {
        return new SourceException(position(), message);
    }

    default SourceException expected(String what) {
        String found = switch (this) {
            case Scalar scalar -> "'" + scalar.value().strip() + "'";
            case Sequence sequence -> "a list of " + sequence.items().size();
            case Mapping ignored -> "a map";
            case Null ignored -> "nothing";
        };
        return error("expected " + what + ", but found " + found);
    }
}
