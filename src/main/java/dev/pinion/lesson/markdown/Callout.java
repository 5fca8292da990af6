package dev.pinion.lesson.markdown;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/** A box set apart from the text: an alert, a {@code :::} container or an admonition. Its first child is its title. */
final class Callout extends CustomBlock {
    static final class Title extends CustomBlock {}

    /** Obsidian adds a sign for one that can be folded, and a minus for one that starts so. */
    private static final Pattern ALERT = Pattern.compile("\\[!([A-Za-z][\\w-]*+)(?:\\|[^]]*+)?]([+-]?)\\s*+");

    private static final Set<String> OF_GITHUB = Set.of("note", "tip", "important", "warning", "caution");
    private static final Set<String> FOLDED = Set.of("solution", "answer", "hint", "spoiler", "details");

    final String kind;
    final Title title = new Title();
    /** The title as it was written, which may be empty. */
    final String argument;

    boolean folded;
    /** Whether its kind was written in braces, as MyST's {@code {note}} is. */
    boolean directive;
    /** What followed its kind within Pandoc's braces. */
    String attributes = "";

    /** An empty title stands for the kind's own name. */
    Callout(String kind, String argument, boolean folded) {
        this.kind = kind.toLowerCase(Locale.ROOT);
        this.argument = argument.strip();
        this.folded = folded || FOLDED.contains(this.kind);
        title.appendChild(new Text(argument.isBlank() ? capitalised(this.kind) : this.argument));
        appendChild(title);
    }

    /** Turns a quotation that opens with a mark such as {@code [!NOTE]} into a call-out. */
    static void replaceIfAlert(BlockQuote quote) {
        if (!(quote.getFirstChild() instanceof Paragraph first && first.getFirstChild() instanceof Text text)) {
            return;
        }
        Matcher mark = ALERT.matcher(text.getLiteral());
        if (!mark.lookingAt()) {
            return;
        }
        var callout = new Callout(mark.group(1), "", mark.group(2).equals("-"));
        text.setLiteral(text.getLiteral().substring(mark.end()));
        List<Node> line = MarkdownTrees.lines(first).getFirst();
        Node lineBreak = line.getLast().getNext();
        // Words after the mark are Obsidian's title, unless they are all that one of GitHub's alerts says.
        boolean ofGitHub = OF_GITHUB.contains(callout.kind) && mark.group(2).isEmpty();
        if (lineBreak != null || first.getNext() != null || !ofGitHub) {
            if (line.size() > 1 || !text.getLiteral().isEmpty()) {
                callout.retitle(line);
            } else {
                text.unlink();
            }
            if (lineBreak == null) {
                first.unlink();
            } else {
                lineBreak.unlink();
            }
        }
        MarkdownTrees.children(quote).forEach(callout::appendChild);
        MarkdownTrees.replace(quote, callout);
    }

    void retitle(List<Node> words) {
        MarkdownTrees.children(title).forEach(Node::unlink);
        words.forEach(title::appendChild);
    }

    private static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1).replace('-', ' ');
    }
}
