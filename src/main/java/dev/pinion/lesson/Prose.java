package dev.pinion.lesson;

import dev.pinion.scene.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;
import org.owasp.html.HtmlStreamEventReceiver;

/** Markdown that has been rendered and sanitised, and waits only for the numbers of a student's variant. */
public final class Prose implements Block {
    public static final Pattern VALUE = Pattern.compile("\\{\\{[^{}]*+}}");

    private sealed interface Piece {}

    private record Html(String html) implements Piece {}

    /** A {@code {{ }}}. It is {@code grouped} where TeX would take only the first digit, as in {@code x^{{ n }}}. */
    private record Slot(String source, boolean grouped) implements Piece {}

    private final List<Piece> pieces;

    private Prose(List<Piece> pieces) {
        this.pieces = List.copyOf(pieces);
    }

    /** Prose that shows this text as it is. */
    public static Prose text(String text) {
        return new Prose(List.of(new Html(escape(text))));
    }

    public static Prose maths(String tex) {
        return new Prose(List.of(new Html("<span class=\"math\">" + escape(tex) + "</span>")));
    }

    public static Prose join(List<Prose> parts, String separator) {
        var pieces = new ArrayList<Piece>();
        for (Prose part : parts) {
            if (!pieces.isEmpty()) {
                pieces.add(new Html(separator));
            }
            pieces.addAll(part.pieces);
        }
        return new Prose(pieces);
    }

    /** HTML that is safe to put in a page, with each {@code {{ }}} outside code filled from the variant. */
    public String html(Variant variant) {
        var html = new StringBuilder();
        for (Piece piece : pieces) {
            html.append(
                    switch (piece) {
                        case Html fixed -> fixed.html();
                        case Slot slot -> escape(fill(slot, variant));
                    });
        }
        return html.toString().strip();
    }

    /** The words alone, unescaped, for a label that cannot hold HTML. */
    public String plainText(Variant variant) {
        return Jsoup.parseBodyFragment(html(variant)).text();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Prose prose && pieces.equals(prose.pieces);
    }

    @Override
    public int hashCode() {
        return pieces.hashCode();
    }

    public boolean isBlank() {
        return pieces.stream()
                .allMatch(piece -> piece instanceof Html fixed && fixed.html().isBlank());
    }

    private static String fill(Slot slot, Variant variant) {
        String filled = variant.fill(slot.source());
        return slot.grouped() && !filled.equals(slot.source()) ? "{" + filled + "}" : filled;
    }

    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Writes down what the sanitiser lets through. */
    public static final class Builder implements HtmlStreamEventReceiver {
        private static final Set<String> EMPTY_ELEMENTS = Set.of("br", "col", "hr", "img", "input", "wbr");
        private static final Set<String> CODE = Set.of("code", "pre");

        private final List<Piece> pieces = new ArrayList<>();
        private final StringBuilder html = new StringBuilder();
        private int codeDepth;
        private boolean inMaths;

        @Override
        public void openDocument() {}

        @Override
        public void openTag(String name, List<String> attributes) {
            html.append('<').append(name);
            for (int i = 0; i < attributes.size(); i += 2) {
                html.append(" %s=\"%s\"".formatted(attributes.get(i), escape(attributes.get(i + 1))));
            }
            html.append('>');
            codeDepth += CODE.contains(name) ? 1 : 0;
            inMaths = attributes.contains("math") || attributes.contains("math display");
        }

        @Override
        public void closeTag(String name) {
            if (!EMPTY_ELEMENTS.contains(name)) {
                html.append("</").append(name).append('>');
            }
            codeDepth -= CODE.contains(name) ? 1 : 0;
            inMaths = false;
        }

        @Override
        public void text(String text) {
            int written = 0;
            Matcher value = VALUE.matcher(text);
            while (codeDepth == 0 && value.find()) {
                html.append(escape(text.substring(written, value.start())));
                flush();
                char before = value.start() == 0 ? ' ' : text.charAt(value.start() - 1);
                boolean argument = Character.isLetter(before) || "^_}".indexOf(before) >= 0;
                pieces.add(new Slot(value.group(), inMaths && argument));
                written = value.end();
            }
            html.append(escape(text.substring(written)));
        }

        @Override
        public void closeDocument() {
            flush();
        }

        public Prose build() {
            return new Prose(pieces);
        }

        private void flush() {
            pieces.add(new Html(html.toString()));
            html.setLength(0);
        }
    }
}
