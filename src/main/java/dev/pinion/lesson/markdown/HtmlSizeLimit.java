package dev.pinion.lesson.markdown;

import dev.pinion.source.Position;
import dev.pinion.source.SourceException;

/**
 * Bounds the text that one lesson makes. A footnote, a link reference or a YAML alias can be repeated cheaply, so a small
 * file could otherwise fill the memory.
 */
public final class HtmlSizeLimit {
    private static final long MAX_CHARACTERS = 8L << 20;

    private final Position lesson;
    private long spent;

    public HtmlSizeLimit(Position lesson) {
        this.lesson = lesson;
    }

    /** @throws SourceException once the allowance is used up */
    void spend(int characters) {
        spent += characters;
        if (spent > MAX_CHARACTERS) {
            throw new SourceException(
                    lesson,
                    "a lesson may make at most 8 MB of HTML, counting what its footnotes, links and aliases repeat");
        }
    }

    /** Writes to {@code out} for as long as the allowance lasts. */
    Appendable metering(StringBuilder out) {
        return new Appendable() {
            @Override
            public Appendable append(CharSequence text) {
                return append(text, 0, text.length());
            }

            @Override
            public Appendable append(CharSequence text, int start, int end) {
                spend(end - start);
                out.append(text, start, end);
                return this;
            }

            @Override
            public Appendable append(char character) {
                return append(String.valueOf(character));
            }
        };
    }
}
