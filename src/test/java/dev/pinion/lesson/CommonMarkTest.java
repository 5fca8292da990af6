package dev.pinion.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.lesson.read.LessonReader;
import dev.pinion.scene.Variant;
import dev.pinion.source.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.junit.jupiter.api.Test;
import org.springframework.web.util.UriUtils;

/** Reads each example of the CommonMark spec as a lesson, and compares what a student gets with what the spec says. */
class CommonMarkTest {
    private static final Path SPEC = Path.of("frontend/node_modules/commonmark-spec/spec.txt");
    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^`{32} example\\n(.*?)^\\.\\n(.*?)^`{32}$");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    /** Each way in which a lesson departs from the spec on purpose, with the numbers of the examples that show it. */
    private static final Map<String, List<Integer>> DIFFERENCES = Map.of(
            "A language's name is plain ASCII", List.of(34, 144),
            "An empty ## heading is numbered, as it names a step", List.of(79),
            "An unknown or unfinished tag is shown as text",
                    List.of(150, 156, 157, 158, 163, 171, 173, 201, 491, 524, 536, 613, 614, 615, 617, 623),
            "A declaration or processing instruction is shown as text", List.of(180, 181, 182, 627, 628, 629),
            "Classes, ids and unknown attributes are left out", List.of(152, 153, 154, 164, 169, 616),
            "Scripts and styles are left out", List.of(170, 172, 176, 178),
            "A non-breaking space is an ordinary one", List.of(333, 334, 353, 507),
            "An image is an image file in the lesson's folder, or on the web",
                    List.of(475, 520, 572, 574, 575, 579, 580, 581, 582, 583, 584, 585, 586, 587, 588, 589, 591),
            "A link leads to a web or mail address", List.of(484, 500, 596, 598, 599, 601),
            "A bare address is a link, as on GitHub", List.of(602, 606, 608, 611, 612));

    /** Every image of the spec is there. */
    private static final Images IMAGES = new Images() {
        @Override
        public OptionalLong size(String path) {
            return OptionalLong.of(1);
        }

        @Override
        public String baseUrl() {
            return "";
        }
    };

    private record Example(int number, String markdown, String html) {}

    @Test
    void onlyTheListedExamplesDiffer() throws IOException {
        List<Example> examples = examples();
        assertThat(examples).hasSize(652);
        assertThat(examples)
                .filteredOn(example -> !asLesson(example.markdown()).equals(comparable(example.html())))
                .extracting(Example::number)
                .containsExactlyInAnyOrderElementsOf(
                        DIFFERENCES.values().stream().flatMap(List::stream).toList());
    }

    @Test
    void noExampleLosesAWord() throws IOException {
        assertThat(examples())
                .allSatisfy(example -> assertThat(words(asLesson(example.markdown())))
                        .as("example %d", example.number())
                        .containsAll(words(example.html())));
    }

    private static List<String> words(String html) {
        return WORD.matcher(Jsoup.parse(html).text())
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static List<Example> examples() throws IOException {
        assertThat(SPEC).as("the spec, which scripts/frontend installs").exists();
        List<MatchResult> found = EXAMPLE.matcher(Files.readString(SPEC).replace('→', '\t'))
                .results()
                .toList();
        return IntStream.range(0, found.size())
                .mapToObj(i ->
                        new Example(i + 1, found.get(i).group(1), found.get(i).group(2)))
                .toList();
    }

    /** The example is put in a step of its own, so that its first lines are not taken for front matter or a title. */
    private static String asLesson(String markdown) {
        byte[] text = ("## Example\n\n" + markdown).getBytes(UTF_8);
        Lesson lesson =
                LessonReader.read(text, "a.md", IMAGES, new Diagnostics()).orElseThrow();
        var html = new StringBuilder();
        for (Step step : lesson.steps()) {
            if (step.position().line() > 1) {
                html.append("<h2>").append(step.heading().html(Variant.NONE)).append("</h2>\n");
            }
            step.blocks()
                    .forEach(block ->
                            html.append(((Prose) block).html(Variant.NONE)).append('\n'));
        }
        return comparable(html.toString());
    }

    /** Without what a reader cannot see: how an address is escaped, where a link opens, comments, and space between blocks. */
    private static String comparable(String html) {
        Element body = Jsoup.parseBodyFragment(html).body();
        body.ownerDocument().outputSettings().prettyPrint(false);
        body.select("a").removeAttr("target").removeAttr("rel");
        // A link to another file is text in a lesson, as OtherToolsTest shows.
        body.select("a[href~=^(?![^/?#:]+:|[/#]|$)]").unwrap();
        for (Element link : body.select("[href]")) {
            link.attr("href", UriUtils.decode(link.attr("href"), UTF_8));
        }
        body.nodeStream(Comment.class).toList().forEach(Comment::remove);
        for (Element holder : body.select("body, table, tbody, tr")) {
            holder.textNodes().stream().filter(TextNode::isBlank).forEach(TextNode::remove);
        }
        return body.html().strip();
    }
}
