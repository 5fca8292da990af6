package dev.pinion.lesson.read;

import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.Suggestions;
import dev.pinion.source.YamlNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Checks the ids of a step's tasks and every {@code after} that names one. It works on the YAML, so that a task with
 * some other mistake still counts as being there.
 */
final class TaskOrderCheck {
    private final Diagnostics diagnostics;
    private final Map<String, Position> tasks = new LinkedHashMap<>();
    private final Map<String, YamlNode.Scalar> waits = new LinkedHashMap<>();
    private final List<YamlNode.Scalar> references = new ArrayList<>();
    private boolean allKnown = true;

    TaskOrderCheck(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    void addScene(YamlNode.Mapping scene) {
        entries(scene, "goals").forEach(goal -> add(goal.key(), goal.position(), goal.value()));
        entries(scene, "readouts")
                .forEach(readout -> scalar(readout.value(), "after").ifPresent(references::add));
    }

    void addQuestion(YamlNode.Mapping question) {
        scalar(question, "id").ifPresentOrElse(id -> add(id.value(), id.position(), question), this::addUnreadable);
    }

    /** Notes a fence whose tasks are unknown: any {@code after} might name one of them. */
    void addUnreadable() {
        allKnown = false;
    }

    void check() {
        for (YamlNode.Scalar after : references) {
            if (allKnown && !tasks.containsKey(after.value())) {
                diagnostics.error(
                        after.position(),
                        "this step has no goal or question called '" + after.value() + "'"
                                + Suggestions.advice(after.value(), tasks.keySet()));
            }
        }
        var seen = new HashSet<String>();
        waits.keySet().forEach(start -> followFrom(start, seen));
    }

    private void followFrom(String start, Set<String> seen) {
        var path = new ArrayList<String>();
        String id = start;
        YamlNode.Scalar after = waits.get(id);
        while (after != null && seen.add(id)) {
            path.add(id);
            id = after.value();
            after = waits.get(id);
        }
        if (after != null && path.contains(id)) {
            String circle = String.join(" after ", path.subList(path.indexOf(id), path.size())) + " after " + id;
            diagnostics.error(
                    after.position(), "'after' goes round in a circle, so these tasks never appear: " + circle);
        }
    }

    private void add(String id, Position position, YamlNode task) {
        Position earlier = tasks.putIfAbsent(id, position);
        if (earlier != null) {
            diagnostics.error(position, "the task on line %d already has the id '%s'".formatted(earlier.line(), id));
        }
        scalar(task, "after").ifPresent(after -> {
            references.add(after);
            waits.putIfAbsent(id, after);
        });
    }

    private static Stream<YamlNode.Entry> entries(YamlNode.Mapping scene, String key) {
        return scene.get(key).orElse(null) instanceof YamlNode.Mapping map
                ? map.entries().values().stream().filter(entry -> !(entry.value() instanceof YamlNode.Null))
                : Stream.empty();
    }

    private static Optional<YamlNode.Scalar> scalar(YamlNode node, String key) {
        return node instanceof YamlNode.Mapping map && map.get(key).orElse(null) instanceof YamlNode.Scalar scalar
                ? Optional.of(scalar)
                : Optional.empty();
    }
}
