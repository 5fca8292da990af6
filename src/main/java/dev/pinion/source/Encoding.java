package dev.pinion.source;

import com.ibm.icu.text.CharsetDetector;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The encodings in which people save text. Where ICU names an ISO encoding, the file is from the Windows code page for the
 * same languages, and the two do not always agree: 0xB9 is š in ISO-8859-2, and ą in Windows-1250.
 */
public enum Encoding {
    UTF_8("Unicode", "UTF-8"),
    UTF_16LE("Unicode", "UTF-16LE"),
    UTF_16BE("Unicode", "UTF-16BE"),
    WESTERN("Western European", "Windows-1252", "ISO-8859-1"),
    WESTERN_MAC("Western European, Mac", "MacRoman"),
    CENTRAL_EUROPEAN("Central European", "Windows-1250", "ISO-8859-2"),
    BALTIC("Baltic", "Windows-1257"),
    TURKISH("Turkish", "Windows-1254", "ISO-8859-9"),
    GREEK("Greek", "Windows-1253", "ISO-8859-7"),
    CYRILLIC("Cyrillic", "Windows-1251"),
    HEBREW("Hebrew", "Windows-1255", "ISO-8859-8", "ISO-8859-8-I"),
    ARABIC("Arabic", "Windows-1256"),
    JAPANESE("Japanese", "Shift-JIS", "Shift_JIS"),
    SIMPLIFIED_CHINESE("Simplified Chinese", "GBK", "GB18030"),
    TRADITIONAL_CHINESE("Traditional Chinese", "Big5"),
    KOREAN("Korean", "EUC-KR");

    /** ICU rates Unicode below this when it has seen no sign of it, and may rate plain English above valid UTF-8. */
    private static final int SIGN_OF_UNICODE = 20;

    private final String script;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    Encoding(String script, String... names) {
        this.script = script;
        this.names = List.of(names);
    }

    /** Those that ICU thinks possible, the likeliest first. Of two that it rates alike, the one listed above wins. */
    public static List<Encoding> detect(byte[] bytes) {
        record Match(Encoding encoding, int confidence) {}
        return Stream.of(new CharsetDetector().setText(bytes).detectAll())
                .flatMap(match -> named(match.getName()).stream().map(known -> new Match(known, match.getConfidence())))
                .filter(match -> !match.encoding.isUnicode() || match.confidence >= SIGN_OF_UNICODE)
                .sorted(Comparator.comparing((Match match) -> !match.encoding.isUnicode())
                        .thenComparingInt(match -> -match.confidence)
                        .thenComparing(Match::encoding))
                .map(Match::encoding)
                .distinct()
                .toList();
    }

    public static Optional<Encoding> named(String name) {
        return Stream.of(values())
                .filter(encoding -> encoding.names.stream().map(Encoding::key).anyMatch(key(name)::equals))
                .findFirst();
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    }

    /** With {@code \n} line ends, and without a byte-order mark. */
    public String decode(byte[] bytes) {
        return new String(bytes, charset()).replaceFirst("\\A\uFEFF", "").replaceAll("\r\n?", "\n");
    }

    /** Windows extends the Asian encodings with characters that names need, such as 髙. */
    private Charset charset() {
        return Charset.forName(
                switch (this) {
                    case JAPANESE -> "windows-31j";
                    case SIMPLIFIED_CHINESE -> "GB18030";
                    case TRADITIONAL_CHINESE -> "x-windows-950";
                    case KOREAN -> "x-windows-949";
                    default -> shortName();
                });
    }

    public boolean isUnicode() {
        return script.equals("Unicode");
    }

    public String shortName() {
        return names.getFirst();
    }

    /** "Windows-1251 (Cyrillic)" */
    public String label() {
        return isUnicode() ? shortName() : shortName() + " (" + script + ")";
    }
}
