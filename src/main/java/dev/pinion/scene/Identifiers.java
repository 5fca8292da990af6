package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import dev.pinion.source.YamlNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Hands out the names that givens, definitions, controls and parts share. */
final class Identifiers {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*");
    private static final Pattern ID = Pattern.compile("[\\p{L}\\d_][\\p{L}\\d_-]{0,63}");

    private final Map<String, String> owners = new HashMap<>();

    /** Gives the name to something that messages call {@code what}: "a control". */
    void claim(String name, String what, Position position) {
        if (Formula.isReserved(name) || name.equals("t") || name.equals("total")) {
            throw new SourceException(
                    position, "'" + name + "' has a meaning in every expression; choose another name");
        }
        String owner = owners.putIfAbsent(name, what);
        if (owner != null) {
            throw new SourceException(position, "'" + name + "' is already the name of " + owner);
        }
    }

    /** Something that expressions can use. */
    static String name(String name, Position position) {
        if (!NAME.matcher(name).matches() || name.length() > 64 || Formula.isReserved(name)) {
            throw new SourceException(
                    position,
                    "'" + name + "' cannot be a name: use up to 64 letters, digits and _, starting with a letter");
        }
        return name;
    }

    /** Something that is only referred to, so it may hold a hyphen. */
    static String id(YamlNode.Entry entry) {
        if (!ID.matcher(entry.key()).matches()) {
            throw new SourceException(
                    entry.position(), "'" + entry.key() + "' cannot be an id: use up to 64 letters, digits, - and _");
        }
        return entry.key();
    }

    static List<String> parameters(YamlNode list) {
        return parameters(list.list().stream().map(YamlNode::text).toList(), list.position());
    }

    static List<String> parameters(List<String> names, Position position) {
        names.forEach(name -> name(name, position));
        if (Set.copyOf(names).size() < names.size()) {
            throw new SourceException(position, "two arguments have the same name");
        }
        return names;
    }

    static void requireFreeFunctionName(String name, Position position) {
        if (Formula.isBuiltInFunction(name) || SceneScope.RUN_FUNCTIONS.contains(name)) {
            throw new SourceException(position, "'" + name + "' is a built-in function; choose another name");
        }
    }
}
