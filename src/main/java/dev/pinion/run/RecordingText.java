package dev.pinion.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.Input;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import dev.pinion.scene.kit.KitPartType;
import dev.pinion.scene.kit.PlacedPart;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The stored form of a recording: a header line, then a line for each setting and each input. */
final class RecordingText {
    private static final String FORMAT = "pinion-run/1";

    private RecordingText() {}

    static String write(Recording run) {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(FORMAT + " " + run.engine() + " " + run.seed() + " " + run.ticks() + " " + run.hash());
        run.script()
                .settings()
                .forEach((control, setting) -> lines.add("start " + escape(control) + " " + write(setting)));
        run.script().inputs().forEach(timed -> lines.add(timed.tick() + " " + write(timed.input())));
        return lines.toString();
    }

    private static String write(Input input) {
        return switch (input) {
            case Input.Set(String control, Setting setting) -> "set " + escape(control) + " " + write(setting);
            case Input.Move(double x, double y) -> "move " + x + " " + y;
            case Input.Drag(String part, double x, double y) -> "drag " + escape(part) + " " + x + " " + y;
            case Input.Release(String part) -> "release " + escape(part);
        };
    }

    private static String write(Setting setting) {
        return switch (setting) {
            case Setting.Amount(double value) -> "amount " + value;
            case Setting.Word(String value) -> "word " + escape(value);
            case Setting.Flag(boolean value) -> "flag " + value;
            case Setting.Point(double x, double y) -> "point " + x + " " + y;
            case Setting.Build(List<PlacedPart> parts) ->
                "build " + parts.size()
                        + parts.stream().map(part -> " " + write(part)).collect(Collectors.joining());
        };
    }

    private static String write(PlacedPart part) {
        return part.type().word() + " " + part.degrees() + " " + part.radius() + " "
                + part.points().size()
                + part.points().stream()
                        .map(point -> " " + point.x() + " " + point.y())
                        .collect(Collectors.joining());
    }

    static Recording read(String text) {
        List<String> lines = text.lines().toList();
        int line = 0;
        try {
            Words header = new Words(lines.getFirst());
            if (!header.next().equals(FORMAT)) {
                throw new IllegalArgumentException("it does not start with " + FORMAT);
            }
            String engine = header.next();
            long seed = Long.parseLong(header.next());
            int ticks = Integer.parseInt(header.next());
            String hash = header.next();
            Map<String, Setting> settings = new LinkedHashMap<>();
            List<Script.Timed> inputs = new ArrayList<>();
            for (line = 1; line < lines.size(); line++) {
                Words words = new Words(lines.get(line));
                String when = words.next();
                if (when.equals("start")) {
                    settings.put(words.text(), setting(words));
                } else {
                    inputs.add(new Script.Timed(Integer.parseInt(when), input(words)));
                }
            }
            return new Recording(
                    engine, seed, new Script(Collections.unmodifiableMap(settings), List.copyOf(inputs)), ticks, hash);
        } catch (IllegalArgumentException | NoSuchElementException e) {
            throw new IllegalArgumentException(
                    "line " + (line + 1) + " of the recording cannot be read: " + e.getMessage(), e);
        }
    }

    private static Input input(Words words) {
        String kind = words.next();
        return switch (kind) {
            case "set" -> new Input.Set(words.text(), setting(words));
            case "move" -> new Input.Move(words.number(), words.number());
            case "drag" -> new Input.Drag(words.text(), words.number(), words.number());
            case "release" -> new Input.Release(words.text());
            default -> throw new IllegalArgumentException("'" + kind + "' is no input");
        };
    }

    private static Setting setting(Words words) {
        String kind = words.next();
        return switch (kind) {
            case "amount" -> new Setting.Amount(words.number());
            case "word" -> new Setting.Word(words.text());
            case "flag" -> new Setting.Flag(Boolean.parseBoolean(words.next()));
            case "point" -> new Setting.Point(words.number(), words.number());
            case "build" -> new Setting.Build(words.counted(() -> placed(words)));
            default -> throw new IllegalArgumentException("'" + kind + "' is no setting");
        };
    }

    private static PlacedPart placed(Words words) {
        KitPartType type = PlacedPart.type(words.next());
        double degrees = words.number();
        double radius = words.number();
        return new PlacedPart(type, words.counted(() -> new Vec(words.number(), words.number())), degrees, radius);
    }

    private static String escape(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    private static final class Words {
        private final Iterator<String> words;

        Words(String line) {
            words = List.of(line.split(" ", -1)).iterator();
        }

        String next() {
            if (!words.hasNext()) {
                throw new IllegalArgumentException("it ends too soon");
            }
            return words.next();
        }

        String text() {
            return URLDecoder.decode(next(), UTF_8);
        }

        /** A count, and then so many items. */
        <T> List<T> counted(Supplier<T> item) {
            return Stream.generate(item).limit(Integer.parseInt(next())).toList();
        }

        double number() {
            return Double.parseDouble(next());
        }
    }
}
