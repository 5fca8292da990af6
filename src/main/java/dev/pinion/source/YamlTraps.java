package dev.pinion.source;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises text that reads well to a person but means something else to YAML, and shows the form to use. */
final class YamlTraps {
    private static final int MAX_LINE_LENGTH = 2_000;
    private static final Pattern COLOUR = Pattern.compile("(\\w+):\\s+(#\\p{XDigit}{3,8})\\b");
    private static final Pattern BRACES = Pattern.compile("(\\w+: +|- +)(\\{\\{.*)");
    private static final Pattern BRACES_IN_FLOW = Pattern.compile("(\\w+: +)([^,{}]*\\{\\{.*?}}[^,}]*)");
    private static final Pattern OPENS_FLOW = Pattern.compile("(: |- ) *[{\\[][^{]");
    private static final Pattern DOUBLE_QUOTED = Pattern.compile("\"([^\"]*\\\\[^\"]*)\"");
    private static final Pattern KEY_AND_TEXT = Pattern.compile("^\\s*(\\w+: +|- +\\w+: +|- +)(.+)");
    /** An escape that YAML accepts, but that is surely the start of a TeX command. */
    private static final Pattern TEX_ESCAPE =
            Pattern.compile("(?<!\\\\)\\\\([tabfrveNLP][a-zA-Z]|n(u|eq?|abla|ot)\\b[^\"]*\\$)");

    private YamlTraps() {}

    /** The likely cause of a syntax error on this line. */
    static Optional<String> inBrokenLine(String line, String problem) {
        if (line.length() > MAX_LINE_LENGTH) {
            return Optional.empty();
        }
        if (line.matches(" *\t.*")) {
            return Optional.of("YAML cannot be indented with tabs; use spaces");
        }
        if (line.matches(" *[–—•] .*")) {
            return Optional.of("an item of a YAML list starts with a plain hyphen, not with '%s'"
                    .formatted(line.strip().charAt(0)));
        }
        Optional<String> curly = CurlyQuotes.inBrokenLine(line);
        if (curly.isPresent()) {
            return curly;
        }
        Matcher escaped = DOUBLE_QUOTED.matcher(line);
        if (problem.contains("escape") && escaped.find()) {
            return Optional.of(backslash(escaped.group(1)));
        }
        if (line.contains("{{")
                && (BRACES.matcher(line).find() || OPENS_FLOW.matcher(line).find())) {
            return Optional.of(braces(line));
        }
        Matcher text = KEY_AND_TEXT.matcher(line);
        if (text.find() && needsQuotes(text.group(2), problem)) {
            return Optional.of("YAML takes the punctuation in this text for its own; quote it: " + text.group(1)
                    + quoted(text.group(2).strip()));
        }
        return colourComment(line);
    }

    private static boolean needsQuotes(String text, String problem) {
        return (problem.contains("mapping values are not allowed") && text.contains(": "))
                || "`*@%".indexOf(text.charAt(0)) >= 0;
    }

    static Optional<String> colourComment(String line) {
        Matcher colour = COLOUR.matcher(line);
        return line.length() <= MAX_LINE_LENGTH && colour.find()
                ? Optional.of(
                        "'#' starts a YAML comment; quote it: " + colour.group(1) + ": " + quoted(colour.group(2)))
                : Optional.empty();
    }

    static String braces(String line) {
        String shortLine = line.substring(0, Math.min(line.length(), MAX_LINE_LENGTH));
        Matcher text = (OPENS_FLOW.matcher(shortLine).find() ? BRACES_IN_FLOW : BRACES).matcher(shortLine);
        String form = text.find() ? text.group(1) + quoted(text.group(2).strip()) : "\"{{ name }}\"";
        return "YAML reads '{{' as a map; quote the text: " + form;
    }

    static Optional<String> swallowedBackslash(String raw) {
        return raw.startsWith("\"") && TEX_ESCAPE.matcher(raw).find()
                ? Optional.of(backslash(raw.substring(1, raw.length() - 1)))
                : Optional.empty();
    }

    private static String backslash(String text) {
        return "between double quotes YAML reads a backslash as an escape (\\t is a tab); use single quotes: "
                + quoted(text);
    }

    static String quoted(String text) {
        return text.contains("\\") || text.contains("\"") ? "'" + text.replace("'", "''") + "'" : '"' + text + '"';
    }
}
