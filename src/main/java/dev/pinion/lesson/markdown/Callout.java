package dev.pinion.lesson.markdown;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/** A box set apart from the text: a GitHub alert, a {@code :::} container or a MkDocs admonition. */
final class Callout extends CustomBlock {
    private static final Pattern ALERT = Pattern.compile("(?i)\\[!(note|tip|important|warning|caution)]\\s*");
    private static final Set<String> FOLDED = Set.of("solution", "answer", "hint", "spoiler", "details");

    final String kind;
    final String title;
    final boolean folded;

    /** An empty title stands for the kind's own name. */
    Callout(String kind, String title, boolean folded) {
        this.kind = kind.toLowerCase(Locale.ROOT);
        this.title = title.isBlank() ? capitalised(this.kind) : title.strip();
        this.folded = folded || FOLDED.contains(this.kind);
    }

    /** Turns a quotation that opens with a mark such as {@code [!NOTE]} into a call-out. */
    static void replaceIfAlert(BlockQuote quote) {
        if (!(quote.getFirstChild() instanceof Paragraph first && first.getFirstChild() instanceof Text text)) {
            return;
        }
        Matcher mark = ALERT.matcher(text.getLiteral());
        if (mark.lookingAt()) {
            var callout = new Callout(mark.group(1), "", false);
            text.setLiteral(text.getLiteral().substring(mark.end()));
            if (text.getLiteral().isEmpty() && text.getNext() instanceof HardLineBreak lineBreak) {
                lineBreak.unlink();
            }
            MarkdownTrees.children(quote).forEach(callout::appendChild);
            MarkdownTrees.replace(quote, callout);
        }
    }

    private static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1).replace('-', ' ');
    }
}
