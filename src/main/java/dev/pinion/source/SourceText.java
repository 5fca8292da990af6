package dev.pinion.source;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Optional;

/** Turns a file's bytes into text with {@code \n} line ends, whichever editor saved it. */
public final class SourceText {
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    private static final int BYTES_SNIFFED = 512;

    private SourceText() {}

    public static String decode(byte[] bytes, String file, Diagnostics diagnostics) {
        String text = utf16(bytes)
                .map(charset -> new String(bytes, charset))
                .orElseGet(() -> eightBit(bytes, file, diagnostics));
        if (text.indexOf('\0') >= 0 || text.startsWith("{\\rtf")) {
            String what = text.startsWith("{\\rtf") ? "Rich Text" : "not a text file";
            diagnostics.error(Position.startOf(file), "this is " + what + "; save it as plain text, in UTF-8");
            return "";
        }
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** Without a byte-order mark, UTF-16 still shows: every other byte of its Latin letters is zero. */
    private static Optional<Charset> utf16(byte[] bytes) {
        int length = Math.min(bytes.length, BYTES_SNIFFED);
        if (length < 2) {
            return Optional.empty();
        }
        int[] zeros = new int[2];
        for (int i = 0; i < length; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        int mark = (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFFFE || (mark != 0xFEFF && zeros[1] > length / 4)) {
            return Optional.of(UTF_16LE);
        }
        return mark == 0xFEFF || zeros[0] > length / 4 ? Optional.of(UTF_16BE) : Optional.empty();
    }

    private static String eightBit(byte[] bytes, String file, Diagnostics diagnostics) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        boolean valid = !UTF_8.newDecoder().decode(in, out, true).isError();
        String decoded = out.flip().toString();
        if (valid) {
            return decoded;
        }
        int line = (int) decoded.chars().filter(c -> c == '\n').count() + 1;
        diagnostics.warning(
                new Position(file, line, decoded.length() - decoded.lastIndexOf('\n')),
                "this is not UTF-8, so it was read as Windows-1252; if letters look wrong, save it as UTF-8");
        return new String(bytes, WINDOWS_1252);
    }
}
