package dev.pinion.workflow;

import dev.pinion.catalog.Revision;
import dev.pinion.progress.StepOrTaskId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The work on what earlier edits took out of a lesson. It is stored under an id that no lesson can have, and that says
 * which revision holds the text that it was done on.
 */
final class HiddenWork {
    record Item<T>(StepOrTaskId storedAs, T content) {}

    /** @param edit counts the edits that hid work, so that the latest copy of a question is known */
    private record HiddenId(String id, int edit, String revision, String step) {
        private static final String SEPARATOR = "~";

        static Optional<HiddenId> parse(String stored) {
            String[] parts = stored.split(SEPARATOR, 4);
            return parts.length < 4
                    ? Optional.empty()
                    : Optional.of(new HiddenId(parts[0], Integer.parseInt(parts[1]), parts[2], parts[3]));
        }

        String text() {
            return textFor(id);
        }

        /** For a task that was hidden with this step. */
        String textFor(String task) {
            return String.join(SEPARATOR, task, String.valueOf(edit), revision, step);
        }
    }

    private final List<Item<HiddenId>> latestFirst;
    private final Function<String, List<StepContent>> revisions;

    /**
     * @param stored all that has work
     * @param revisions gives the steps of a revision by its hash
     */
    HiddenWork(Set<StepOrTaskId> stored, Function<String, List<StepContent>> revisions) {
        this.revisions = revisions;
        latestFirst = stored.stream()
                .flatMap(id -> HiddenId.parse(id.id()).map(hidden -> new Item<>(id, hidden)).stream())
                .sorted(Comparator.comparingInt(
                                (Item<HiddenId> item) -> -item.content().edit())
                        .thenComparing(item -> item.content().text()))
                .toList();
    }

    /** The latest first. A step that lost tasks before it was removed is also listed as it was when it had them. */
    List<Item<StepContent>> steps() {
        return latestFirst.stream()
                .filter(item -> HiddenId.parse(item.storedAs().step()).isPresent())
                .flatMap(item -> step(item.content())
                        .map(step ->
                                new Item<>(StepOrTaskId.ofStep(item.storedAs().step()), step)))
                .distinct()
                .toList();
    }

    /** The latest first. A hidden step gives all of its tasks, since a page that still shows it may yet store work on any. */
    List<Item<TaskContent>> tasks() {
        return latestFirst.stream().flatMap(this::tasksOf).distinct().toList();
    }

    /** Where to keep the work on a step or task that this edit takes out of the revision. */
    String idFor(StepOrTaskId removed, Revision revision) {
        int edit = latestFirst.isEmpty() ? 1 : latestFirst.getFirst().content().edit() + 1;
        return new HiddenId(removed.id(), edit, revision.hash(), removed.step()).text();
    }

    private Stream<Item<TaskContent>> tasksOf(Item<HiddenId> item) {
        HiddenId hidden = item.content();
        return step(hidden)
                .flatMap(step -> step.tasks().stream())
                .filter(task -> item.storedAs().task().isEmpty() || task.id().equals(hidden.id()))
                .map(task -> new Item<>(StepOrTaskId.ofTask(item.storedAs().step(), hidden.textFor(task.id())), task));
    }

    private Stream<StepContent> step(HiddenId hidden) {
        return revisions.apply(hidden.revision()).stream()
                .filter(step -> step.id().equals(hidden.step()));
    }
}
