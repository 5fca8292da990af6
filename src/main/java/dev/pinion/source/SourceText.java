package dev.pinion.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Turns a file's bytes into text with {@code \n} line ends, whichever editor saved it. */
public final class SourceText {
    private SourceText() {}

    public static String decode(byte[] bytes, String file, Diagnostics diagnostics) {
        Encoding encoding = likeliest(bytes);
        String text = encoding.decode(bytes);
        if (!isText(text)) {
            String what = text.startsWith("{\\rtf") ? "Rich Text" : "not a text file";
            diagnostics.error(Position.startOf(file), "this is " + what + "; save it as plain text, in UTF-8");
            return "";
        }
        String ascii = text.split("\\P{ASCII}", 2)[0];
        if (!isUtf8(bytes) && !isUtf16(encoding)) {
            diagnostics.warning(
                    new Position(file, ascii.split("\n", -1).length, ascii.length() - ascii.lastIndexOf('\n')),
                    "this is not clean UTF-8, and was read as " + encoding.label()
                            + "; if letters look wrong, save it as UTF-8");
        }
        return text;
    }

    /**
     * A stored revision's ids must never change, so its encoding is not left to a guess: it is Unicode, or else
     * Windows-1252.
     */
    public static String decodeStored(byte[] bytes) {
        Encoding likeliest = likeliest(bytes);
        return (isUtf16(likeliest) ? likeliest : isUtf8(bytes) ? Encoding.UTF_8 : Encoding.WESTERN).decode(bytes);
    }

    /** Bytes from which {@link #decodeStored} gives the text that {@link #decode} gives from these. */
    public static byte[] toStore(byte[] bytes) {
        String text = likeliest(bytes).decode(bytes);
        return text.equals(decodeStored(bytes)) ? bytes : text.getBytes(UTF_8);
    }

    /** False for what was decoded from a picture, a PDF or Rich Text. */
    public static boolean isText(String decoded) {
        return decoded.indexOf('\0') < 0 && !decoded.startsWith("{\\rtf");
    }

    private static Encoding likeliest(byte[] bytes) {
        // ICU would agree, after trying some thirty encodings.
        if (isUtf8(bytes) && isText(new String(bytes, UTF_8))) {
            return Encoding.UTF_8;
        }
        return Encoding.detect(bytes).stream().findFirst().orElse(Encoding.WESTERN);
    }

    private static boolean isUtf16(Encoding encoding) {
        return encoding.isUnicode() && encoding != Encoding.UTF_8;
    }

    private static boolean isUtf8(byte[] bytes) {
        return Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
    }
}
