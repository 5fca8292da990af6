package dev.pinion.lesson.markdown;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.task.list.items.TaskListItemMarker;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;

/** Knows other tools' quizzes by sight. Pinion shows them as text, with their answers. */
final class QuizSigns {
    static final String WARNING =
            "this looks like another tool's quiz, and students would see its answer; write it as a ```question";

    /** [[X]], [( )], and a row of a matrix such as [ [X] [ ] ]. */
    private static final String LIASCRIPT_OPTION = "^\\h*+(?:- )?\\[ ?(?:\\[[ xX?]]|\\([ xX]\\))[ \\]]";
    /** [[ 4 ]], [[9,81]], [[ red | (blue) ]] and [->[ (newtons) | joules ]]. */
    private static final String LIASCRIPT_GAP =
            "(?<!\\w)\\[\\[(?:\\h[^\\[\\]]*+|[-\\d.,]++(?: [^\\[\\]]*+)?|(?=[^\\[\\]|]*+\\|)[^\\[\\](]*+\\([^\\[\\]]*+)]]|\\[->\\[";

    private static final String OPEN_EDX = "^(?:\\([xX ]?\\)|\\[[xX ]]) (?!is )\\S|^\\[explanation]|\\S<<$";
    private static final String GIFT =
            "\\{\\h?(?:[=~][^=~}]|#(?:-?[\\d.]++[:}]|$)|(?:TRUE|FALSE)[#}]|[TF](?:#|}$))|^::[^:]++::|^=\\w";
    private static final String MOODLE_CLOZE = "\\{\\d*+:[A-Z_]{2,}:";
    private static final String AIKEN = "^(?:ANSWER|Answer): *+[A-Z]$";
    private static final String TEXT2QTI = "^\\*[a-z]\\) \\S|^\\[\\*] \\S|^= ++-?[\\d.]++ \\+-";
    private static final String H5P = "\\[h5p\\b";

    private static final Pattern IN_TEXT = Pattern.compile(
            String.join("|", LIASCRIPT_OPTION, LIASCRIPT_GAP, OPEN_EDX, GIFT, MOODLE_CLOZE, AIKEN, TEXT2QTI, H5P));
    /** LiaScript indents its quizzes, which Markdown takes for code. */
    private static final Pattern INDENTED = Pattern.compile(LIASCRIPT_OPTION + "|^\\h*+\\[\\[[^\\[\\]]++]]\\h*+$");

    private static final Pattern WEBEXERCISES = Pattern.compile("r (?:fitb|mcq|longmcq|torf)\\(");
    private static final Pattern NBGRADER = Pattern.compile("### BEGIN (?:SOLUTION|HIDDEN TESTS)");
    private static final Pattern FENCE =
            Pattern.compile("(?i)quiz|mcq|choice|^(?:question|gift|aiken|solution|answer)$");
    private static final Pattern CONTAINER = Pattern.compile("quiz|mcq|.choice");
    private static final Pattern QUESTION = Pattern.compile("(?i)[?？]|^(?:which|select|choose)\\b");
    private static final Pattern TO_DO = Pattern.compile("(?i)\\b(?:to.?do|checklist|tasks?|done|progress)\\b");

    private QuizSigns() {}

    static boolean inText(String line) {
        return IN_TEXT.matcher(line).find();
    }

    static boolean isQuiz(Node node) {
        return switch (node) {
            case FencedCodeBlock fence ->
                FENCE.matcher(Markdown.language(fence)).find()
                        || NBGRADER.matcher(fence.getLiteral()).find();
            case IndentedCodeBlock code -> code.getLiteral().lines().anyMatch(INDENTED.asPredicate());
            case Code code -> WEBEXERCISES.matcher(code.getLiteral()).lookingAt();
            case Callout callout -> CONTAINER.matcher(callout.kind).find();
            case ListBlock list -> isTickedAnswer(list);
            default -> false;
        };
    }

    /** A list of things to do says so in the words above it. */
    private static boolean isTickedAnswer(ListBlock list) {
        List<Boolean> ticks = MarkdownTrees.children(list).stream()
                .map(Node::getFirstChild)
                .filter(TaskListItemMarker.class::isInstance)
                .map(box -> ((TaskListItemMarker) box).isChecked())
                .toList();
        if (ticks.size() < 2 || !ticks.contains(true)) {
            return false;
        }
        // A picture may stand between a question and its options.
        List<String> above = Stream.iterate(list.getPrevious(), node -> node != null, Node::getPrevious)
                .limit(2)
                .map(MarkdownTrees::plainText)
                .toList();
        boolean someUnticked = ticks.contains(false) && !above.isEmpty();
        return above.stream().limit(1).noneMatch(TO_DO.asPredicate())
                && (someUnticked || above.stream().anyMatch(QUESTION.asPredicate()));
    }
}
