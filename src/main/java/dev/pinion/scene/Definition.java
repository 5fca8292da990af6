package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.source.Position;
import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A named expression, or with parameters a function.
 *
 * @param parameters empty for a plain name
 */
record Definition(String name, List<String> parameters, Formula body, Position position) {
    private static final Pattern FUNCTION = Pattern.compile("([^(]*)\\((.+)\\)");

    static Definition read(YamlNode.Entry entry) {
        Matcher function = FUNCTION.matcher(entry.key());
        Position at = entry.position();
        if (!function.matches()) {
            return new Definition(Identifiers.name(entry.key(), at), List.of(), Formula.read(entry.value()), at);
        }
        String name = Identifiers.name(function.group(1).strip(), at);
        Identifiers.requireFreeFunctionName(name, at);
        List<String> parameters =
                Stream.of(function.group(2).split(",", -1)).map(String::strip).toList();
        return new Definition(name, Identifiers.parameters(parameters, at), Formula.read(entry.value()), at);
    }
}
