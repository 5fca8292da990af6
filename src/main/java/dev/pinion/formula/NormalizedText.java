package dev.pinion.formula;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a student typed or pasted, in the characters of a plain keyboard: {@code ４ｖ⁴} becomes {@code 4v^(4)}. Unicode's own
 * normalisation is not enough, as it would turn 2² into 22 and 1½ into 11/2.
 */
final class NormalizedText {
    private static final Pattern PIECE = Pattern.compile("""
            # A phone offers ⁰ where one looks for °.
            (?<degrees> (?<=\\d)(?<!(?<![\\d.])10)[⁰ᵒ] (?![⁰¹²³⁴-⁹]) )
            | [\\^ˆ＾]?(?<raised> [⁰¹²³⁴-⁾ⁱⁿᵃᵇᶜᵈᵉᶠᵍʰʲᵏˡᵐᵒᵖʳˢᵗᵘᵛʷˣʸᶻ]+ )
            | (?<lowered> [₀-₉ₐ-ₜᵢ-ᵥ]+ )
            | (?<fraction> [¼-¾⅐-⅞] )
            | (?<invisible> [\\p{Cf}\\uFE0F] )
            | (?<digit> \\p{Nd} )
            | (?<space> [\\s\\p{Z}] )
            | .
            """, Pattern.COMMENTS | Pattern.DOTALL);

    private static final Map<String, String> LOOK_ALIKES = Map.of(
            "−–—‐‑‒ー", "-",
            "×·⋅∙•∗✕✖・", "*",
            "÷∕➗", "/",
            "ˆ˄∧", "^",
            "º˚", "°",
            "∣│", "|",
            "、", ",",
            "。٫", ".",
            "≈", "=",
            "’′", "'");

    private final StringBuilder text = new StringBuilder();
    private final List<Integer> offsets = new ArrayList<>();

    NormalizedText(String typed) {
        Matcher piece = PIECE.matcher(typed);
        while (piece.find()) {
            String plain = plain(piece);
            text.append(plain);
            plain.chars().forEach(unit -> offsets.add(piece.start()));
        }
        offsets.add(typed.length());
    }

    static String of(String typed) {
        return new NormalizedText(typed).text();
    }

    String text() {
        return text.toString();
    }

    /** Where a character of {@link #text} came from in what was typed. */
    int offsetOf(int index) {
        return offsets.get(index);
    }

    private static String plain(Matcher piece) {
        if (piece.group("degrees") != null) {
            return "°";
        } else if (piece.group("digit") != null) {
            return String.valueOf(Character.digit(piece.group().codePointAt(0), 10));
        } else if (piece.group("raised") != null) {
            return "^(" + compatible(piece.group("raised")).replace('−', '-') + ")";
        } else if (piece.group("lowered") != null) {
            return "_" + compatible(piece.group());
        } else if (piece.group("fraction") != null) {
            return " " + compatible(piece.group());
        } else if (piece.group("invisible") != null) {
            return "";
        } else if (piece.group("space") != null) {
            return " ";
        }
        return LOOK_ALIKES.entrySet().stream()
                .filter(alike -> alike.getKey().contains(piece.group()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseGet(() -> compatible(piece.group()));
    }

    private static String compatible(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }
}
