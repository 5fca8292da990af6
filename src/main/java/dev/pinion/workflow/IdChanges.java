package dev.pinion.workflow;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;

/**
 * What an edit has done to the ids of a lesson's steps, or of one step's tasks.
 *
 * @param gone the old ones whose id is gone, or has passed to something else, as when headings are numbered afresh
 * @param added the new ones to which work may move
 * @param likely the new id by the old, where there is a guess
 * @param dormant the ids that have work, and were not in the old revision
 */
record IdChanges<T extends Content<T>>(List<T> gone, List<T> added, Map<String, String> likely, Set<String> dormant) {
    /** Between equally good matches, an id stays what it was. */
    private static final double SAME_ID = 0.1;

    /** @param workedOn the ids that have work */
    static <T extends Content<T>> IdChanges<T> between(List<T> before, List<T> after, Set<String> workedOn) {
        Set<String> oldIds = before.stream().map(Content::id).collect(toSet());
        Set<String> newIds = after.stream().map(Content::id).collect(toSet());
        Set<String> dormant =
                workedOn.stream().filter(id -> !oldIds.contains(id)).collect(toSet());
        Predicate<String> inUse = id -> oldIds.contains(id) || dormant.contains(id);
        List<T> olds = changed(before, after);
        List<T> news = changed(after, before);

        Map<String, String> likely = pair(olds, news, (old, now) -> {
            if (old.id().equals(now.id())) {
                return old.likeness(now) + SAME_ID;
            }
            boolean againstAnId = newIds.contains(old.id()) || inUse.test(now.id());
            return againstAnId && !old.isPlainly(now) ? 0 : old.likeness(now);
        });
        likely.entrySet().removeIf(pair -> pair.getKey().equals(pair.getValue()));
        Predicate<String> passed = id -> likely.containsKey(id) || likely.containsValue(id);
        return new IdChanges<>(
                olds.stream()
                        .filter(old -> !newIds.contains(old.id()) || passed.test(old.id()))
                        .toList(),
                news.stream()
                        .filter(now -> !inUse.test(now.id()) || passed.test(now.id()))
                        .toList(),
                likely,
                dormant);
    }

    boolean isGone(String id) {
        return gone.stream().anyMatch(old -> old.id().equals(id));
    }

    boolean isLikely(String from, String to) {
        return to.equals(likely.get(from));
    }

    /** The hidden id of the work that a new one brings back. */
    Optional<String> returning(String id) {
        return added.stream()
                .filter(now -> now.id().equals(id))
                .findFirst()
                .flatMap(now -> dormant.stream().filter(now::owns).max(Comparator.naturalOrder()));
    }

    /**
     * Completes the chosen renames, each given as the new id by the old. Work on what is gone is hidden, so that it credits
     * nothing else that takes the id, and work on what comes back is shown.
     *
     * @param leaving is hidden too
     * @param filled the new ids that get their work in another way
     */
    Map<String, String> withHiddenWork(Map<String, String> chosen, List<T> leaving, Predicate<String> filled) {
        var all = new HashMap<>(chosen);
        Stream.concat(gone.stream(), leaving.stream())
                .forEach(old -> all.putIfAbsent(old.id(), unused(old.hiddenId())));
        for (T now : added) {
            // Release 0.1.0 left work under its own id.
            if (dormant.contains(now.id())) {
                all.put(now.id(), unused(now.id() + Content.HIDDEN));
            }
            if (!chosen.containsValue(now.id()) && !filled.test(now.id())) {
                returning(now.id()).ifPresent(hidden -> all.putIfAbsent(hidden, now.id()));
            }
        }
        return all;
    }

    private String unused(String id) {
        return dormant.contains(id) ? unused(id + Content.HIDDEN) : id;
    }

    /** Those that the other list does not have just as they are. */
    private static <T extends Content<T>> List<T> changed(List<T> some, List<T> others) {
        Set<String> same = others.stream().map(Content::hiddenId).collect(toSet());
        return some.stream().filter(one -> !same.contains(one.hiddenId())).toList();
    }

    /** The most alike go together first, and equals in the order in which they are written. */
    private static <T extends Content<T>> Map<String, String> pair(
            List<T> olds, List<T> news, ToDoubleBiFunction<T, T> likeness) {
        record Pair(String from, String to, double likeness) {}
        var paired = new HashMap<String, String>();
        olds.stream()
                .flatMap(old ->
                        news.stream().map(now -> new Pair(old.id(), now.id(), likeness.applyAsDouble(old, now))))
                .filter(pair -> pair.likeness() > 0)
                .sorted(Comparator.comparingDouble(Pair::likeness).reversed())
                .forEachOrdered(pair -> {
                    if (!paired.containsValue(pair.to())) {
                        paired.putIfAbsent(pair.from(), pair.to());
                    }
                });
        return paired;
    }
}
