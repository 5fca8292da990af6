package dev.pinion.lesson.markdown;

import org.commonmark.node.CustomNode;
import org.commonmark.node.Paragraph;

/** A formula, whose TeX the browser typesets. */
final class Maths extends CustomNode {
    final String tex;
    final boolean display;

    Maths(String tex, boolean display) {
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
