package dev.pinion.workflow;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an edit has done to the ids of a lesson's steps, or of one step's tasks.
 *
 * @param gone the old ones whose id is gone, or has passed to something else, as when headings are numbered afresh
 * @param added the new ones to which work may move
 * @param likely the new id by the old, where there is a guess
 */
record IdChanges<T extends Content<T>>(List<T> gone, List<T> added, Map<String, String> likely) {
    /** Between equally good matches, an id stays what it was. */
    private static final double SAME_ID = 0.1;

    /** @param hasWork an id that comes back with work from an earlier revision is no target, as a rename must overwrite nothing */
    static <T extends Content<T>> IdChanges<T> between(List<T> before, List<T> after, Predicate<String> hasWork) {
        Set<String> oldIds = before.stream().map(Content::id).collect(toSet());
        Set<String> newIds = after.stream().map(Content::id).collect(toSet());
        Set<String> unchanged = identities(before);
        unchanged.retainAll(identities(after));
        List<T> olds = before.stream()
                .filter(old -> !unchanged.contains(old.hiddenId()))
                .toList();
        List<T> news = after.stream()
                .filter(now -> !unchanged.contains(now.hiddenId()))
                .filter(now -> oldIds.contains(now.id()) || !hasWork.test(now.id()))
                .toList();

        Map<String, String> likely = pair(olds, news, (old, now) -> {
            if (old.id().equals(now.id())) {
                return old.likeness(now) + SAME_ID;
            }
            boolean againstAnId = newIds.contains(old.id()) || oldIds.contains(now.id());
            return againstAnId && !old.isPlainly(now) ? 0 : old.likeness(now);
        });
        likely.entrySet().removeIf(pair -> pair.getKey().equals(pair.getValue()));
        Predicate<String> passed = id -> likely.containsKey(id) || likely.containsValue(id);
        return new IdChanges<>(
                olds.stream()
                        .filter(old -> !newIds.contains(old.id()) || passed.test(old.id()))
                        .toList(),
                news.stream()
                        .filter(now -> !oldIds.contains(now.id()) || passed.test(now.id()))
                        .toList(),
                likely);
    }

    boolean isGone(String id) {
        return gone.stream().anyMatch(old -> old.id().equals(id));
    }

    /** Whether a new one has the id of one that is gone. */
    boolean isTaken(String id) {
        return isGone(id) && added.stream().anyMatch(now -> now.id().equals(id));
    }

    boolean isLikely(String from, String to) {
        return to.equals(likely.get(from));
    }

    /**
     * Completes the renames that were chosen, given as the new id by the old. Work on what is gone makes way for whatever
     * takes its id, and returns when a later edit brings the same thing back.
     */
    Map<String, String> withHiddenWork(Map<String, String> chosen, Predicate<String> hasWork) {
        var all = new HashMap<>(chosen);
        for (T old : gone) {
            if (isTaken(old.id())) {
                all.putIfAbsent(
                        old.id(),
                        Stream.iterate(old.hiddenId(), id -> id + "~")
                                .filter(hasWork.negate())
                                .findFirst()
                                .orElseThrow());
            }
        }
        for (T now : added) {
            if (!chosen.containsValue(now.id()) && hasWork.test(now.hiddenId())) {
                all.put(now.hiddenId(), now.id());
            }
        }
        return all;
    }

    private static Set<String> identities(List<? extends Content<?>> all) {
        return all.stream().map(Content::hiddenId).collect(Collectors.toCollection(HashSet::new));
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
