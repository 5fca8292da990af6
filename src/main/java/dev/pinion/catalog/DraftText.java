package dev.pinion.catalog;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Looks things up in a lesson's text without reading it as a lesson, so that it works on a broken one too. */
final class DraftText {
    private static final Pattern FRONT_MATTER =
            Pattern.compile("(?s)\\A\\s*+---\\h*+\\n(.*?\\n)(---|\\.\\.\\.)\\h*+(\\n|\\z)");
    private static final Pattern ID = Pattern.compile("(?m)^[\"']?id[\"']?\\h*+:.*$");
    private static final Pattern TITLE = Pattern.compile("(?m)^title\\h*+:\\h++([\"']?)([^>|\\n].{0,200}?)\\1\\h*+$");
    private static final Pattern HEADING = Pattern.compile("(?m)^#\\h++(.{1,200})");

    private DraftText() {}

    static Optional<String> title(String text) {
        return inFrontMatter(text, TITLE)
                .map(title -> title.group(2))
                .or(() -> HEADING.matcher(text)
                        .results()
                        .findFirst()
                        .map(heading -> heading.group(1).strip()));
    }

    /** The line on which the id is written, or else the first. */
    static int lineOfId(String text) {
        return inFrontMatter(text, ID)
                .map(id -> (int) text.substring(0, id.start()).lines().count() + 1)
                .orElse(1);
    }

    /** Replaces the id if one is written. If none is, the draft's name gives it. */
    static String withId(String text, String id) {
        return inFrontMatter(text, ID)
                .map(old -> text.substring(0, old.start()) + "id: " + id + text.substring(old.end()))
                .orElse(text);
    }

    private static Optional<Matcher> inFrontMatter(String text, Pattern pattern) {
        Matcher front = FRONT_MATTER.matcher(text);
        return front.lookingAt()
                ? Optional.of(pattern.matcher(text).region(front.start(1), front.end(1)))
                        .filter(Matcher::find)
                : Optional.empty();
    }
}
