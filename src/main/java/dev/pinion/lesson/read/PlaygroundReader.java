package dev.pinion.lesson.read;

import dev.pinion.lesson.Playground;
import dev.pinion.lesson.markdown.LessonText;
import dev.pinion.lesson.markdown.MarkdownTrees;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Suggestions;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;

/**
 * Reads a step's {@code playground} and {@code playground checks} fences. Every mistake is a slip that leaves its fence an
 * ordinary listing, as it was in a revision that an earlier release stored.
 */
final class PlaygroundReader {
    private static final String CODE = "playground";
    private static final String CHECKS = "playground checks";
    private static final Pattern LANGUAGE = Pattern.compile("^(?:js|javascript) ");
    private static final Pattern FOR_CHECKS = Pattern.compile("ch\\w*k|test");

    /** The playground, and the fences that it was read from. */
    record Found(Playground playground, FencedCodeBlock code, Optional<FencedCodeBlock> checks) {}

    private final LessonText text;
    private final Diagnostics slips;

    PlaygroundReader(LessonText text, Diagnostics slips) {
        this.text = text;
        this.slips = slips;
    }

    void checkFootnote(Node note) {
        fencesIn(note)
                .filter(fence -> List.of(CODE, CHECKS).contains(name(fence)))
                .forEach(fence -> report(fence, "a footnote cannot hold a playground"));
    }

    Optional<Found> read(List<Node> step) {
        FencedCodeBlock code = null;
        FencedCodeBlock checks = null;
        boolean misnamed = false;
        for (FencedCodeBlock fence :
                step.stream().flatMap(PlaygroundReader::fencesIn).toList()) {
            String name = name(fence);
            if (name.equals(CODE)) {
                if (code == null) {
                    code = fence;
                } else {
                    report(fence, "a step may hold only one playground; start a new step with '## '");
                }
            } else if (!name.equals(CHECKS)) {
                Optional<String> meant = meantBy(name, code != null);
                meant.ifPresent(right -> report(fence, "open this with ```" + right + ", not ```" + fence.getInfo()));
                misnamed |= meant.isPresent();
            } else if (checks != null) {
                report(fence, "a playground has only one fence of checks; move these into the one above");
            } else if (code != null) {
                checks = fence;
            } else if (!misnamed) {
                report(fence, "these checks need a ```playground fence above them, in the same step");
            }
        }
        Optional<FencedCodeBlock> usable =
                Optional.ofNullable(checks).filter(fence -> isUsable(fence, "fence of checks"));
        return Optional.ofNullable(code)
                .filter(fence -> isUsable(fence, CODE))
                .map(fence -> new Found(
                        new Playground(
                                fence.getLiteral(),
                                usable.map(FencedCodeBlock::getLiteral).orElse(""),
                                text.position(fence)),
                        fence,
                        usable));
    }

    private boolean isUsable(FencedCodeBlock fence, String what) {
        if (fence.getClosingFenceLength() == null) {
            report(fence, "this fence is never closed; end it with a line of ```");
        } else if (fence.getLiteral().isBlank()) {
            report(fence, "this " + what + " is empty");
        } else if (fence.getLiteral().length() > Playground.MAX_LENGTH) {
            report(
                    fence,
                    String.format(Locale.ROOT, "a %s may be at most %,d characters long", what, Playground.MAX_LENGTH));
        } else {
            return true;
        }
        return false;
    }

    /** The name that a fence was nearly given. Below a playground, "checks" is near enough. */
    private static Optional<String> meantBy(String name, boolean belowPlayground) {
        String rest = LANGUAGE.matcher(name).replaceFirst("");
        String letters = rest.replaceAll("\\P{L}++", "");
        boolean near = Suggestions.isWithinOneEdit(rest.split(" ", 2)[0], CODE)
                || Suggestions.isWithinOneEdit(letters, CODE)
                || Suggestions.isWithinOneEdit(letters, CODE + "checks")
                || (belowPlayground && Suggestions.isWithinOneEdit(letters, "checks"));
        return near ? Optional.of(FOR_CHECKS.matcher(letters).find() ? CHECKS : CODE) : Optional.empty();
    }

    private static String name(FencedCodeBlock fence) {
        return fence.getInfo().strip().replaceAll("\\h++", " ").toLowerCase(Locale.ROOT);
    }

    private static Stream<FencedCodeBlock> fencesIn(Node node) {
        return MarkdownTrees.all(node).stream()
                .filter(FencedCodeBlock.class::isInstance)
                .map(FencedCodeBlock.class::cast);
    }

    private void report(FencedCodeBlock fence, String message) {
        slips.error(text.position(fence), message);
    }
}
