package dev.pinion.lesson.markdown;

import dev.pinion.lesson.Prose;
import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import java.nio.CharBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.SourceLines;
import org.commonmark.parser.beta.Scanner;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;

/**
 * Readies the HTML that an author wrote in one step. What a browser's parser or the sanitiser would swallow is escaped,
 * so that {@code List<Body>} and {@code a<b} keep their text, and maths is found as it is in a paragraph.
 */
final class RawHtml {
    private static final int MAX_DEPTH = 100;
    private static final Pattern MARK = Pattern.compile("[<${\\\\]");
    private static final Pattern TAG = Pattern.compile(
            "</?(?<name>[a-zA-Z][\\w:-]*+)(?<attributes>[\\s/](?:[^<>\"']++|\"[^\"]*+\"|'[^']*+')*+)?>");
    private static final Pattern CURLY_QUOTED = Pattern.compile("=\\s*+[“”]([^“”\"]*+)[“”]");
    private static final Pattern MARKUP = Pattern.compile("</[a-zA-Z]|<br\\b|<\\w++\\s++\\w++=\"");

    private static final Set<String> NOT_TEXT = Set.of("script", "style", "svg");
    private static final Set<String> VERBATIM = Set.of("code", "pre", "kbd", "samp", "tt", "math");
    private static final Set<String> NEED_NO_END = Set.of(
            "br",
            "col",
            "colgroup",
            "dd",
            "dt",
            "hr",
            "img",
            "input",
            "li",
            "p",
            "rp",
            "rt",
            "source",
            "tbody",
            "td",
            "tfoot",
            "th",
            "thead",
            "tr",
            "wbr");

    private final ImageResolver imageResolver;
    private final StepTextWarnings warnings;
    private final BiPredicate<BraceTag, Position> staysShown;
    private final BiConsumer<String, Position> foundTex;
    private final Map<String, Integer> open = new HashMap<>();

    RawHtml(
            ImageResolver imageResolver,
            StepTextWarnings warnings,
            BiPredicate<BraceTag, Position> staysShown,
            BiConsumer<String, Position> foundTex) {
        this.foundTex = foundTex;
        this.imageResolver = imageResolver;
        this.warnings = warnings;
        this.staysShown = staysShown;
    }

    /** @throws SourceException if it is nested too deeply */
    String settle(String html, Position start) {
        return new Pass(html, start).run();
    }

    private String settleTag(String tag, String name, String attributes, Position position) {
        boolean opens = !tag.startsWith("</");
        // In "a<b and c>d" no tag is meant.
        boolean comparison = name.length() == 1 && !attributes.matches("(?s)[\\s/]*|.*=.*");
        if (comparison || !SafeHtml.understands(name)) {
            if (opens && !comparison) {
                warnings.add(position, "<%s> is not allowed in a lesson, so it is shown as text".formatted(name));
            }
            return Prose.escape(tag);
        }
        if (!NEED_NO_END.contains(name) && !(SafeHtml.isMathMl(name) && attributes.endsWith("/"))) {
            count(name, opens ? 1 : -1, position);
        }
        String straight = CURLY_QUOTED.matcher(tag).replaceAll("=\"$1\"");
        if (opens && name.equals("img")) {
            imageResolver.check(Jsoup.parseBodyFragment(straight).select("img").attr("src"), position);
        }
        return straight;
    }

    private void count(String name, int change, Position position) {
        int depth = Math.max(0, open.getOrDefault(name, 0) + change);
        open.put(name, depth);
        if (depth > MAX_DEPTH) {
            throw new SourceException(
                    position, "<%s> may be nested at most %d deep; end each with </%1$s>".formatted(name, MAX_DEPTH));
        }
    }

    private final class Pass {
        private final String html;
        private final StringBuilder settled = new StringBuilder();
        private final Set<String> neverClosed = new HashSet<>();
        private Position position;
        private int at;

        Pass(String html, Position start) {
            this.html = html;
            this.position = start;
        }

        String run() {
            Matcher mark = MARK.matcher(html);
            while (mark.find(at)) {
                keep(mark.start());
                if (html.charAt(at) == '<') {
                    markup();
                } else if (VERBATIM.stream().anyMatch(name -> open.getOrDefault(name, 0) > 0)) {
                    keep(at + 1);
                } else if (html.charAt(at) == '{') {
                    braces();
                } else {
                    maths();
                }
            }
            keep(html.length());
            return settled.toString();
        }

        private void markup() {
            Matcher tag = TAG.matcher(html).region(at, html.length());
            if (html.startsWith("<!--", at)) {
                comment();
            } else if (tag.lookingAt()) {
                String name = tag.group("name").toLowerCase(Locale.ROOT);
                if (!NOT_TEXT.contains(name) || html.startsWith("</", at) || !leaveOut(name)) {
                    String attributes = Objects.requireNonNullElse(tag.group("attributes"), "");
                    replace(tag.end(), settleTag(tag.group(), name, attributes, position));
                }
            } else {
                if (html.startsWith("<!", at) || html.startsWith("<?", at)) {
                    warnings.add(position, "this declaration is not understood, so it is shown as text");
                }
                replace(at + 1, "&lt;");
            }
        }

        private void comment() {
            int end = html.indexOf("-->", at + 2);
            if (end < 0) {
                warnings.add(
                        position, "this comment is never closed, so it hides all that follows it; end it with -->");
            }
            replace(end < 0 ? html.length() : end + 3, "");
        }

        private boolean leaveOut(String name) {
            Matcher closing = Pattern.compile("(?i)</" + name + "\\s*>").matcher(html);
            if (neverClosed.contains(name) || !closing.find(at)) {
                neverClosed.add(name);
                return false;
            }
            warnings.add(position, "<%s> is not allowed in a lesson, so it is left out".formatted(name));
            replace(closing.end(), "");
            return true;
        }

        private void braces() {
            Optional<BraceTag> tag = BraceTag.read(rest())
                    .filter(found -> !MARKUP.matcher(found.literal).find());
            if (tag.isEmpty()) {
                keep(at + 1);
                return;
            }
            String literal = tag.get().literal;
            replace(at + literal.length(), staysShown.test(tag.get(), position) ? literal.replace("<", "&lt;") : "");
        }

        /** A formula never spans elements: two cells that hold {@code $5} and {@code 6$} are prices. */
        private void maths() {
            Scanner scanner = rest();
            var start = scanner.position();
            Optional<Maths> found = InlineMaths.read(scanner)
                    .filter(maths -> !MARKUP.matcher(maths.tex).find());
            if (found.isPresent()) {
                String tex = Parser.unescapeEntities(found.get().tex, true);
                foundTex.accept(tex, position);
                replace(
                        at
                                + scanner.getSource(start, scanner.position())
                                        .getContent()
                                        .length(),
                        "<span class=\"%s\">%s</span>".formatted(found.get().classes(), Prose.escape(tex)));
            } else if (html.startsWith("\\$", at)) {
                replace(at + 2, "$");
            } else {
                keep(at + 1);
            }
        }

        /** With the character before, by which the scanner tells whether it is at the start of a line. */
        private Scanner rest() {
            int from = Math.max(0, at - 1);
            Scanner scanner =
                    Scanner.of(SourceLines.of(SourceLine.of(CharBuffer.wrap(html, from, html.length()), null)));
            if (from < at) {
                scanner.next();
            }
            return scanner;
        }

        private void keep(int end) {
            replace(end, html.substring(at, end));
        }

        private void replace(int end, String replacement) {
            settled.append(replacement);
            position = LessonText.advance(position, html.substring(at, end));
            at = end;
        }
    }
}
