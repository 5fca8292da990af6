package dev.pinion.source;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Word processors curl the quotes that an author types, and YAML then takes them for part of the text. */
final class CurlyQuotes {
    private static final String QUOTED = "[“„][^“”„]*+[”“]|‘[^‘]*’";
    private static final Pattern WHOLE = Pattern.compile(QUOTED);
    private static final Pattern AS_VALUE =
            Pattern.compile("(?<=[:,-] |[\\[{,])(?:" + QUOTED + ")(?= *+(?:[,:\\]}]|$))");
    private static final int MAX_LINE_LENGTH = 2_000;

    private CurlyQuotes() {}

    /** Without the quotes if they enclose all of it, as straight ones would be read. */
    static String unwrap(String value) {
        return WHOLE.matcher(value).matches() ? value.substring(1, value.length() - 1) : value;
    }

    /** The message for a value that a comma or a colon has ended before its closing quote. */
    static Optional<String> cutShort(String raw, String line) {
        return raw.matches("[“„‘][^”“’]*+") ? inBrokenLine(line) : Optional.empty();
    }

    static Optional<String> inBrokenLine(String line) {
        Matcher value = AS_VALUE.matcher(line.strip());
        return line.length() <= MAX_LINE_LENGTH && value.find()
                ? Optional.of("YAML needs straight quotes here, not curly ones: "
                        + value.replaceAll(found -> Matcher.quoteReplacement(YamlTraps.quoted(unwrap(found.group())))))
                : Optional.empty();
    }
}
