package dev.pinion.formula;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a student writes before a formula: {@code y =}, {@code New vx =}, {@code f(x) =}, {@code const y =} or {@code return}. */
final class LeftSide {
    private static final Pattern LEFT_SIDE = Pattern.compile(
            " *+(?:return\\b|(?:(?:const|let|var) ++)?(?<words>(?:W[.']*+ *+)*+)(?:\\([\\p{L}\\d_, ]*+\\) *+)?:?=(?![=<>]))"
                    .replace("W", TypedLexer.WORD));

    /** Such as New, Energy or of: a word of the language, and no symbol. */
    private static final Pattern PLAIN_WORD = Pattern.compile("\\p{L}\\p{Ll}{2,}|of");

    private LeftSide() {}

    /** Zero unless it only names the result. One such as {@code m g h =} or {@code ma =} would have to be solved. */
    static int length(String text, KnownNames names) {
        Matcher left = LEFT_SIDE.matcher(text);
        if (!left.lookingAt()) {
            return 0;
        }
        String words = left.group("words") == null ? "" : left.group("words").replace("'s ", " ");
        List<String> symbols = Stream.of(words.split("[.' ]+"))
                .filter(word -> !word.isEmpty())
                .filter(word -> names.has(word)
                        || names.isExpression(word)
                        || !PLAIN_WORD.matcher(word).matches())
                .toList();
        String right = text.substring(left.end());
        boolean product = symbols.stream()
                .anyMatch(word -> names.has(word)
                        ? symbols.size() > 1
                        : names.isExpression(word) || hasFactorMissingFrom(right, word, names));
        return product ? 0 : left.end();
    }

    /** The m of {@code ma = F} is a factor. The v of {@code vx = v cos a} is part of a name. */
    private static boolean hasFactorMissingFrom(String right, String word, KnownNames names) {
        return names.atEitherEndOf(word)
                .anyMatch(
                        name -> !right.contains(name) && word.replace(name, "").matches("\\p{L}.{0,2}"));
    }
}
