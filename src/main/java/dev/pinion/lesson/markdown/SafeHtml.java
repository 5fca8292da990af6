package dev.pinion.lesson.markdown;

import dev.pinion.lesson.Prose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;
import org.owasp.html.HtmlPolicyBuilder;
import org.owasp.html.HtmlSanitizer;
import org.owasp.html.PolicyFactory;

/** Decides what of a lesson's HTML may reach a page. Everything that is not listed here is left out. */
final class SafeHtml {
    private static final String[] HTML = words("""
            a abbr b bdi blockquote br caption center cite code col colgroup dd del details dfn div dl dt em figcaption
            figure h1 h2 h3 h4 h5 h6 hr i img input ins kbd li mark ol p pre q rp rt ruby s samp section small span
            strike strong sub summary sup table tbody td tfoot th thead time tr tt u ul var wbr""");
    private static final String[] MATHML = words("""
            math annotation menclose merror mfenced mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts
            mroot mrow ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover none
            semantics""");
    private static final String[] MATHML_ATTRIBUTES = words("""
            accent accentunder columnalign columnspan display displaystyle encoding fence form largeop linethickness
            lspace mathvariant movablelimits notation rowspan rspace scriptlevel separator stretchy symmetric width""");

    /** Tags that become links, or only wrap text that is kept. */
    private static final String[] TRANSLATED = words("iframe video audio source picture font big article aside");

    private static final Set<String> UNDERSTOOD =
            Stream.of(HTML, MATHML, TRANSLATED).flatMap(Arrays::stream).collect(Collectors.toUnmodifiableSet());

    /** Only the classes and ids that prose uses, so a lesson cannot dress up as the site's own controls. */
    private static final Pattern CLASSES = Pattern.compile(
            "math( display)?|callout callout-[\\w-]+|callout-title|language-[\\w+#-]+|footnotes|footnote-(back)?ref|missing-image");

    private static final Pattern FOOTNOTE_ID = Pattern.compile("fn(ref)?-.+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}%?");
    private static final Pattern OTHER_SCHEME = Pattern.compile("(?i)(?!https?:|mailto:)[^/?#:]++:");
    private static final Pattern NOT_DATA = Pattern.compile("(?is)(?![\\x00-\\x20]*+data:).*");

    private static final PolicyFactory POLICY = new HtmlPolicyBuilder()
            .allowElements(HTML)
            .allowElements(MATHML)
            .allowUrlProtocols("http", "https", "mailto", "data")
            .allowAttributes(MATHML_ATTRIBUTES)
            .onElements(MATHML)
            .allowAttributes("title", "lang", "dir")
            .globally()
            .allowAttributes("class")
            .matching(CLASSES)
            .globally()
            .allowAttributes("id")
            .matching(FOOTNOTE_ID)
            .onElements("a", "li")
            .allowAttributes("href")
            .matching(NOT_DATA)
            .onElements("a")
            .allowAttributes("target")
            .matching(false, "_blank")
            .onElements("a")
            .allowAttributes("aria-label")
            .onElements("a", "input")
            .allowAttributes("src", "alt")
            .onElements("img")
            .allowAttributes("width", "height", "colspan", "rowspan", "start")
            .matching(NUMBER)
            .onElements("img", "td", "th", "ol")
            .allowAttributes("align")
            .matching(true, "left", "center", "right")
            .globally()
            .allowAttributes("open")
            .onElements("details")
            .allowAttributes("type", "checked", "disabled")
            .onElements("input")
            .toFactory();

    private SafeHtml() {}

    static boolean understands(String tag) {
        return UNDERSTOOD.contains(tag.toLowerCase(Locale.ROOT));
    }

    static boolean isMathMl(String tag) {
        return Arrays.asList(MATHML).contains(tag);
    }

    static boolean mayLinkTo(String address) {
        return !OTHER_SCHEME.matcher(address).lookingAt();
    }

    static Prose clean(String html, ImageResolver imageResolver) {
        // jsoup builds the tree because the sanitiser's own parser does not balance MathML.
        Element body = Jsoup.parseBodyFragment(html).body();
        body.select("iframe, video, audio").forEach(SafeHtml::replaceByLink);
        body.select("img").forEach(image -> point(image, imageResolver));
        body.select("input").forEach(SafeHtml::keepIfTick);
        body.select("a[href~=(?i)^(https?:)?//]").attr("target", "_blank");

        var prose = new Prose.Builder();
        HtmlSanitizer.Policy policy = POLICY.apply(prose);
        policy.openDocument();
        body.traverse(new Feeder(policy));
        policy.closeDocument();
        return prose.build();
    }

    /** A page loads nothing from another host unasked, so an embedded player becomes a link to it. */
    private static void replaceByLink(Element embed) {
        String address = embed.hasAttr("src")
                ? embed.attr("src")
                : embed.select("source").attr("src");
        String name = embed.attr("title").isBlank() ? address : embed.attr("title");
        embed.before(new Element("a").attr("href", address).text(name));
        // An iframe that was never closed holds the rest of the text.
        embed.after(new TextNode(
                Jsoup.parseBodyFragment(embed.wholeText() + embed.data()).text()));
        embed.remove();
    }

    private static void point(Element image, ImageResolver imageResolver) {
        String name = image.attr("alt").isBlank() ? image.attr("src") : image.attr("alt");
        imageResolver
                .address(image.attr("src"))
                .ifPresentOrElse(
                        address -> image.attr("src", address).attr("alt", image.attr("alt")),
                        () -> image.replaceWith(
                                new Element("span").addClass("missing-image").text(name)));
    }

    private static void keepIfTick(Element input) {
        if (input.attr("type").equals("checkbox")) {
            input.attr("disabled", "").attr("aria-label", input.hasAttr("checked") ? "Done" : "Not done");
        } else {
            input.remove();
        }
    }

    private static String[] words(String list) {
        return list.split("\\s+", -1);
    }

    private record Feeder(HtmlSanitizer.Policy policy) implements NodeVisitor {
        @Override
        public void head(org.jsoup.nodes.Node node, int depth) {
            if (node instanceof Element element) {
                var attributes = new ArrayList<String>();
                element.attributes().forEach(each -> attributes.addAll(List.of(each.getKey(), each.getValue())));
                policy.openTag(element.normalName(), attributes);
            } else if (node instanceof TextNode text) {
                policy.text(text.getWholeText());
            }
        }

        @Override
        public void tail(org.jsoup.nodes.Node node, int depth) {
            if (node instanceof Element element) {
                policy.closeTag(element.normalName());
            }
        }
    }
}
