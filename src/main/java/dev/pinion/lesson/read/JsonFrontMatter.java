package dev.pinion.lesson.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A JSON object that opens a file, bare or between lines of {@code ---} or {@code ;;;}.
 *
 * @param length how many lines it takes up
 * @param yaml the object on its own lines, as YAML reads it
 * @param isMarked see {@link #marked}
 */
public record JsonFrontMatter(int length, String yaml, boolean isMarked) {
    private static final String MARK = " # front matter";
    private static final Pattern FENCE = Pattern.compile("(?:---(?:json)?|;;;)\\h*+");
    private static final Pattern START = Pattern.compile("\\s*+\\{\\s*+(?:\"[^\"\\n]*+\"|\\w++)\\s*+:");
    /** One that is never closed ends with its line, or the search would start again at each escaped quote. */
    private static final Pattern STRING = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"?");

    static Optional<JsonFrontMatter> find(List<String> written) {
        int opening = FrontMatter.firstWritten(written);
        var lines = new ArrayList<>(written);
        boolean isMarked = lines.get(opening).endsWith(MARK);
        lines.set(opening, lines.get(opening).replace(MARK, ""));
        boolean fenced = FENCE.matcher(lines.get(opening)).matches();
        int first = fenced ? opening + 1 : opening;
        String start = lines.stream().skip(first).limit(3).collect(Collectors.joining("\n"));
        if (!START.matcher(start).lookingAt()) {
            return Optional.empty();
        }
        int end = fenced ? closingFence(lines, first) : afterClosingBrace(lines, first);
        if (end < 0) {
            return Optional.empty();
        }
        String yaml = "\n".repeat(first)
                + String.join("\n", lines.subList(first, end)).replace('\t', ' ');
        return Optional.of(new JsonFrontMatter(fenced ? end + 1 : end, yaml, isMarked));
    }

    /** Where it ends in the text, or 0 if there is none. */
    public static int end(String text) {
        List<String> lines = List.of(text.split("\n", -1));
        return find(lines)
                .map(json -> String.join("\n", lines.subList(0, json.length)).length())
                .orElse(0);
    }

    /**
     * The lines to store. Release 0.1.0 showed such front matter as text, and made a step's id from it. Its revisions must
     * keep their ids, so a stored revision has JSON front matter only where this mark says so.
     */
    List<String> marked(List<String> lines) {
        var marked = new ArrayList<>(lines);
        int opening = FrontMatter.firstWritten(lines);
        marked.set(opening, lines.get(opening) + (isMarked ? "" : MARK));
        return marked;
    }

    private static int closingFence(List<String> lines, int first) {
        return IntStream.range(first, lines.size())
                .filter(i -> FENCE.matcher(lines.get(i)).matches())
                .findFirst()
                .orElse(-1);
    }

    /** A sentence may open with a set in braces, so the object must be quoted as JSON is, and must end its line. */
    private static int afterClosingBrace(List<String> lines, int first) {
        long depth = 0;
        boolean quoted = false;
        for (int i = first; i < lines.size(); i++) {
            String bare = STRING.matcher(lines.get(i)).replaceAll("").strip();
            quoted |= lines.get(i).contains("\"");
            depth += bare.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
            if (depth <= 0) {
                boolean sentenceGoesOn =
                        i + 1 < lines.size() && lines.get(i + 1).matches("\\p{Ll}.*");
                return quoted && bare.endsWith("}") && !sentenceGoesOn ? i + 1 : -1;
            }
        }
        return -1;
    }
}
