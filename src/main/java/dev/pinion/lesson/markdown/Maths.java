package dev.pinion.lesson.markdown;

import org.commonmark.node.CustomNode;
import org.commonmark.node.Paragraph;

/** A formula, whose TeX the browser typesets. */
final class Maths extends CustomNode {
    /** What it was written between, where that matters later. */
    enum Marks {
        TWO_DOLLARS,
        ESCAPED,
        OTHER
    }

    final String tex;
    final boolean display;
    final Marks marks;

    Maths(String tex, boolean display) {
        this(tex, display, Marks.OTHER);
    }

    Maths(String tex, boolean display, Marks marks) {
        this.marks = marks;
        this.tex = tex.strip();
        this.display = display;
    }

    String classes() {
        return display ? "math display" : "math";
    }

    /** A paragraph that holds only this formula. */
    static Paragraph displayed(String tex) {
        var paragraph = new Paragraph();
        paragraph.appendChild(new Maths(tex, true));
        return paragraph;
    }
}
