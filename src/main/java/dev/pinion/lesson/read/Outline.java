package dev.pinion.lesson.read;

import dev.pinion.lesson.Ids;
import dev.pinion.lesson.markdown.LessonText;
import dev.pinion.lesson.markdown.MarkdownTrees;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.SourceException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.footnotes.FootnoteDefinition;
import org.commonmark.ext.footnotes.FootnoteReference;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/** A lesson's Markdown, cut into steps at its top-level {@code ##} headings. */
record Outline(String title, List<Section> sections, List<Node> footnotes) {
    private static final int MAX_STEPS = 200;
    private static final String INTRO = "intro";
    private static final Pattern FIXED_ID = Pattern.compile("\\{#([^{} ]*+)[^{}]*+}");

    /** @param heading empty for the text before the first heading */
    record Section(String id, String title, Optional<Node> heading, List<Node> content, Position position) {}

    private record Draft(Node heading, Optional<String> fixedId, List<Node> content) {}

    /** @throws SourceException if there are too many steps */
    static Outline of(
            Node document, Optional<String> givenTitle, String name, LessonText text, Diagnostics diagnostics) {
        List<Node> footnotes = footnotes(document, text, diagnostics);
        var opening = new ArrayList<Node>();
        var drafts = new ArrayList<Draft>();
        for (Node node : MarkdownTrees.children(document)) {
            if (isHeading(node, 2)) {
                drafts.add(new Draft(node, takeId(node), new ArrayList<>()));
            } else {
                (drafts.isEmpty() ? opening : drafts.getLast().content()).add(node);
            }
        }
        String title = givenTitle.or(() -> firstTitle(document)).orElse(name);
        opening.removeIf(node -> node instanceof LinkReferenceDefinition
                || (isHeading(node, 1) && MarkdownTrees.plainText(node).equals(title)));

        var sections = new ArrayList<Section>();
        if (drafts.isEmpty() || opening.stream().anyMatch(node -> !isTitleOrComment(node))) {
            sections.add(new Section(INTRO, title, Optional.empty(), opening, text.start()));
        } else {
            opening.stream()
                    .filter(node -> isHeading(node, 1))
                    .forEach(heading -> diagnostics.warning(
                            text.position(heading),
                            "this heading is not shown, as the front matter gives another title"));
        }
        if (sections.size() + drafts.size() > MAX_STEPS) {
            Position first =
                    text.position(drafts.get(MAX_STEPS - sections.size()).heading());
            throw new SourceException(first, "a lesson may have at most " + MAX_STEPS + " steps");
        }
        addSteps(drafts, sections, text, diagnostics);
        return new Outline(title, sections, footnotes);
    }

    private static void addSteps(List<Draft> drafts, List<Section> sections, LessonText text, Diagnostics diagnostics) {
        var taken = new HashMap<String, Position>();
        sections.forEach(intro -> taken.put(intro.id(), intro.position()));
        // Fixed ids go first, so that a slug gives way to one further down.
        for (Draft draft : drafts) {
            draft.fixedId()
                    .ifPresent(id -> diagnostics.check(() -> {
                        Position position = text.position(draft.heading());
                        Position earlier = taken.putIfAbsent(Ids.checked(id, position), position);
                        if (earlier != null) {
                            throw new SourceException(
                                    position,
                                    "the step on line %d already has the id '%s'".formatted(earlier.line(), id));
                        }
                    }));
        }
        for (Draft draft : drafts) {
            Position position = text.position(draft.heading());
            String words = MarkdownTrees.plainText(draft.heading());
            String id = draft.fixedId().orElseGet(() -> unused(Ids.slug(words), taken.keySet()));
            taken.putIfAbsent(id, position);
            String title = words.isEmpty() ? "Step " + (sections.size() + 1) : words;
            sections.add(new Section(
                    id,
                    title,
                    Optional.of(draft.heading()).filter(any -> !words.isEmpty()),
                    draft.content(),
                    position));
        }
    }

    private static String unused(String slug, Set<String> taken) {
        String id = slug;
        for (int copy = 2; taken.contains(id); copy++) {
            id = slug + "-" + copy;
        }
        return id;
    }

    /** Removes the {@code {#id}} from the heading and gives its id. */
    private static Optional<String> takeId(Node heading) {
        for (Node node : MarkdownTrees.children(heading)) {
            if (node instanceof Text words) {
                Matcher mark = FIXED_ID.matcher(words.getLiteral());
                if (mark.find()) {
                    String id = mark.group(1);
                    words.setLiteral(mark.replaceFirst(""));
                    return Optional.of(id);
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<String> firstTitle(Node document) {
        return MarkdownTrees.children(document).stream()
                .filter(node -> isHeading(node, 1))
                .map(MarkdownTrees::plainText)
                .filter(title -> !title.isEmpty())
                .findFirst();
    }

    /** A note may be written anywhere in the file, and is shown in each step that refers to it. */
    private static List<Node> footnotes(Node document, LessonText text, Diagnostics diagnostics) {
        List<Node> all = MarkdownTrees.all(document);
        var cited = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        var notes = new ArrayList<Node>();
        for (Node node : all) {
            if (node instanceof FootnoteReference reference) {
                cited.add(reference.getLabel());
            }
        }
        for (Node node : all) {
            if (node instanceof FootnoteDefinition note) {
                note.unlink();
                notes.add(note);
                if (!cited.contains(note.getLabel())) {
                    diagnostics.warning(
                            text.position(note),
                            "nothing refers to the footnote [^%s], so it is not shown".formatted(note.getLabel()));
                }
            }
        }
        return notes;
    }

    private static boolean isTitleOrComment(Node node) {
        return (isHeading(node, 1) && node.getPrevious() == null)
                || (node instanceof HtmlBlock html && html.getLiteral().strip().matches("(?s)<!--(?!.*-->.).*-->"));
    }

    private static boolean isHeading(Node node, int level) {
        return node instanceof Heading heading && heading.getLevel() == level;
    }
}
