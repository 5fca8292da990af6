package dev.pinion.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads YAML 1.2 into {@link YamlNode}s. It builds from parser events, so it can refuse a bomb before it goes off. */
public final class Yaml {
    private static final int MAX_DEPTH = 30;
    /** Counting what aliases stand for. A scene at every other limit needs about 30,000. */
    private static final int MAX_VALUES = 100_000;

    private static final int MAX_REPEATED_CHARACTERS = 100_000;

    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    private record Anchored(YamlNode node, int values, int characters) {}

    private final String[] lines;
    private final int[] codePoints;
    private final Position origin;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int values;
    private int written;
    private int repeated;

    private Yaml(String text, Position origin) {
        this.lines = text.split("\n", -1);
        this.codePoints = text.codePoints().toArray();
        this.origin = origin;
        // One buffer for the whole text: the reader mishandles an emoji that straddles two.
        LoadSettings settings =
                LoadSettings.builder().setBufferSize(text.length() + 1).build();
        this.events = new Parse(settings).parseString(text).iterator();
    }

    /**
     * Parses one document.
     *
     * @param origin where the text starts; every line is taken to start in that column, as in an indented fence
     * @throws SourceException at the first syntax error
     */
    public static YamlNode parse(String text, Position origin) {
        // Word processors and web pages put these where the author typed a space.
        return new Yaml(text.replace('\u00A0', ' ').replace('\u202F', ' '), origin).document();
    }

    private YamlNode document() {
        try {
            events.next();
            if (events.next().getEventId() == Event.ID.StreamEnd) {
                return new YamlNode.Null(false, origin);
            }
            YamlNode root = node(events.next(), 0);
            events.next();
            Event after = events.next();
            if (after.getEventId() != Event.ID.StreamEnd) {
                throw new SourceException(start(after), "'---' starts a second YAML document; remove it");
            }
            return root;
        } catch (MarkedYamlEngineException e) {
            throw explain(e);
        } catch (ReaderException e) {
            throw new SourceException(
                    origin, "YAML cannot hold the invisible character U+%04X; remove it".formatted(e.getCodePoint()));
        } catch (YamlEngineException | NumberFormatException e) {
            throw new SourceException(origin, "this is not valid YAML: " + e.getMessage());
        }
    }

    private SourceException explain(MarkedYamlEngineException e) {
        Optional<Mark> mark = e.getProblemMark().or(e::getContextMark);
        // An unclosed bracket or quote is noticed later than the line that caused it.
        for (Mark suspect :
                Stream.concat(mark.stream(), e.getContextMark().stream()).toList()) {
            Optional<String> trap = YamlTraps.inBrokenLine(line(suspect), e.getProblem());
            if (trap.isPresent()) {
                return new SourceException(position(suspect), trap.get());
            }
        }
        String opened = e.getContextMark()
                .map(context -> " (" + e.getContext() + " that starts on line "
                        + position(context).line() + ")")
                .orElse("");
        return new SourceException(
                mark.map(this::position).orElse(origin), "this is not valid YAML: " + e.getProblem() + opened);
    }

    private YamlNode node(Event event, int depth) {
        if (depth > MAX_DEPTH) {
            throw new SourceException(start(event), "YAML may be nested at most " + MAX_DEPTH + " levels deep");
        }
        if (event instanceof AliasEvent alias) {
            Anchored anchored = anchors.get(alias.getAlias().getValue());
            if (anchored == null) {
                throw new SourceException(start(event), "'*' starts a YAML alias; if this is text, put it in quotes");
            }
            count(anchored.values(), event);
            repeat(anchored.characters(), event);
            return anchored.node();
        }
        int before = values;
        int charactersBefore = written + repeated;
        count(1, event);
        YamlNode node = switch (event.getEventId()) {
            case SequenceStart -> sequence(event, depth);
            case MappingStart -> mapping(event, depth);
            default -> scalar((ScalarEvent) event);
        };
        ((NodeEvent) event)
                .getAnchor()
                .ifPresent(name -> anchors.put(
                        name.getValue(), new Anchored(node, values - before, written + repeated - charactersBefore)));
        return node;
    }

    private void count(int more, Event event) {
        values += more;
        if (values > MAX_VALUES) {
            throw new SourceException(
                    start(event), "YAML may hold at most 100,000 values, counting what aliases repeat");
        }
    }

    private void repeat(int characters, Event alias) {
        repeated += characters;
        if (repeated > MAX_REPEATED_CHARACTERS) {
            throw new SourceException(start(alias), "YAML aliases may repeat at most 100,000 characters");
        }
    }

    private YamlNode sequence(Event opening, int depth) {
        List<YamlNode> items = new ArrayList<>();
        for (Event next = events.next(); next.getEventId() != Event.ID.SequenceEnd; next = events.next()) {
            items.add(node(next, depth + 1));
        }
        return new YamlNode.Sequence(List.copyOf(items), start(opening));
    }

    private YamlNode mapping(Event opening, int depth) {
        Map<String, YamlNode.Entry> entries = new LinkedHashMap<>();
        for (Event next = events.next(); next.getEventId() != Event.ID.MappingEnd; next = events.next()) {
            if (!(next instanceof ScalarEvent key)) {
                YamlNode nested = node(next, depth + 1);
                throw new SourceException(
                        start(opening),
                        nested instanceof YamlNode.Mapping
                                ? YamlTraps.braces(line(opening.getStartMark().orElseThrow()))
                                : "a key must be plain text");
            }
            var entry = new YamlNode.Entry(value(key), start(key), node(events.next(), depth + 1));
            YamlNode.Entry earlier = entries.put(entry.key(), entry);
            if (earlier != null) {
                throw new SourceException(
                        entry.position(),
                        "'" + entry.key() + "' is already given on line "
                                + earlier.position().line());
            }
        }
        return new YamlNode.Mapping(Collections.unmodifiableMap(entries), start(opening));
    }

    private YamlNode scalar(ScalarEvent event) {
        Mark from = event.getStartMark().orElseThrow();
        String raw = new String(
                codePoints, from.getIndex(), event.getEndMark().orElseThrow().getIndex() - from.getIndex());
        written += raw.length();
        Optional<String> trap = raw.isEmpty()
                ? YamlTraps.colourComment(line(from))
                : YamlTraps.swallowedBackslash(raw).or(() -> CurlyQuotes.cutShort(raw, line(from)));
        if (trap.isPresent()) {
            throw new SourceException(start(event), trap.get());
        }
        return event.isPlain() && NULLS.contains(event.getValue())
                ? new YamlNode.Null(!raw.isEmpty(), start(event))
                : new YamlNode.Scalar(value(event), raw, start(event), origin.column() - 1);
    }

    private static String value(ScalarEvent event) {
        return event.isPlain() ? CurlyQuotes.unwrap(event.getValue()) : event.getValue();
    }

    private String line(Mark mark) {
        return lines[Math.min(mark.getLine(), lines.length - 1)];
    }

    private Position start(Event event) {
        return event.getStartMark().map(this::position).orElse(origin);
    }

    private Position position(Mark mark) {
        return new Position(origin.file(), origin.line() + mark.getLine(), origin.column() + mark.getColumn());
    }
}
