package dev.pinion.workflow;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.pinion.progress.StepOrTaskId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;

/**
 * What an edit has done to the ids of a lesson's steps, or of one step's tasks.
 *
 * @param gone the old ones whose id is gone, or has passed to something else, as when headings are numbered afresh
 * @param added the new ones to which work may move
 * @param likely the new id by the old, where there is a guess
 * @param returning by new id, the hidden work on what comes back. It is shown unless something is renamed to that id
 * @param displaced the ids of added ones that have work on something else, because release 0.1.0 left hidden work under its own id
 */
record IdChanges<T extends Content<T>>(
        List<T> gone,
        List<T> added,
        Map<String, String> likely,
        Map<String, StepOrTaskId> returning,
        List<String> displaced) {
    /** Between equally good matches, an id stays what it was. */
    private static final double SAME_ID = 0.1;

    /** @param workedOn the ids that have work */
    static <T extends Content<T>> IdChanges<T> between(
            List<T> before,
            List<T> after,
            Set<String> workedOn,
            List<HiddenWork.Item<T>> hidden,
            BiPredicate<HiddenWork.Item<T>, T> mayReturnAs) {
        Set<String> oldIds = before.stream().map(Content::id).collect(toSet());
        Set<String> newIds = after.stream().map(Content::id).collect(toSet());
        Predicate<String> inUse = id -> oldIds.contains(id) || workedOn.contains(id);
        List<T> olds = changed(before, after);
        List<T> news = changed(after, before);
        Map<T, T> oldByNew = pair(olds, news, (old, now) -> {
            if (old.id().equals(now.id())) {
                return old.likeness(now) + SAME_ID;
            }
            boolean againstAnId = newIds.contains(old.id()) || inUse.test(now.id());
            return againstAnId && !old.isPlainly(now) ? 0 : old.likeness(now);
        });

        // Hidden work comes before a guess that rests only on an id, a title or a place.
        Predicate<T> unclaimed = now -> {
            T old = oldByNew.get(now);
            return old == null || !old.resembles(now);
        };
        // It may also take back its own id from a rename, as when an edit that hid it is undone.
        BiPredicate<T, T> mayTake = (gone, now) -> unclaimed.test(now)
                || (gone.id().equals(now.id())
                        && !requireNonNull(oldByNew.get(now)).id().equals(now.id()));
        Map<T, StepOrTaskId> hiddenByNew = pairHidden(
                hidden,
                news,
                (item, now) -> mayTake.test(item.content(), now) && mayReturnAs.test(item, now)
                        ? 1 + item.content().likeness(now)
                        : 0);
        Map<String, StepOrTaskId> returning = hiddenByNew.entrySet().stream()
                .collect(toMap(pair -> pair.getKey().id(), Map.Entry::getValue));

        var likely = new HashMap<String, String>();
        oldByNew.forEach((now, old) -> {
            boolean givesWay = hiddenByNew.containsKey(now) && (unclaimed.test(now) || !workedOn.contains(old.id()));
            if (!old.id().equals(now.id()) && !givesWay) {
                likely.put(old.id(), now.id());
            }
        });
        Predicate<String> passed =
                id -> likely.containsKey(id) || likely.containsValue(id) || returning.containsKey(id);
        List<T> added = news.stream()
                .filter(now -> !inUse.test(now.id()) || passed.test(now.id()))
                .toList();
        return new IdChanges<>(
                olds.stream()
                        .filter(old -> !newIds.contains(old.id()) || passed.test(old.id()))
                        .toList(),
                added,
                likely,
                returning,
                added.stream()
                        .map(Content::id)
                        .filter(id -> workedOn.contains(id) && !oldIds.contains(id))
                        .toList());
    }

    boolean isGone(String id) {
        return gone.stream().anyMatch(old -> old.id().equals(id));
    }

    boolean isAdded(String id) {
        return added.stream().anyMatch(now -> now.id().equals(id));
    }

    boolean isLikely(String from, String to) {
        return to.equals(likely.get(from));
    }

    /** Those that the other list does not have just as they are. */
    private static <T extends Content<T>> List<T> changed(List<T> some, List<T> others) {
        return some.stream()
                .filter(one -> others.stream().noneMatch(other -> one.id().equals(other.id()) && one.isSameAs(other)))
                .toList();
    }

    /** Work that is listed with several contents goes by the one that is most alike. */
    private static <T> Map<T, StepOrTaskId> pairHidden(
            List<HiddenWork.Item<T>> hidden, List<T> news, ToDoubleBiFunction<HiddenWork.Item<T>, T> likeness) {
        Map<StepOrTaskId, List<HiddenWork.Item<T>>> contents =
                hidden.stream().collect(groupingBy(HiddenWork.Item::storedAs, LinkedHashMap::new, toList()));
        return pair(
                List.copyOf(contents.keySet()),
                news,
                (work, now) -> requireNonNull(contents.get(work)).stream()
                        .mapToDouble(item -> likeness.applyAsDouble(item, now))
                        .max()
                        .orElse(0));
    }

    /** The old by the new. The most alike go together first, and equals in the order of the lists. */
    private static <O, N> Map<N, O> pair(List<O> olds, List<N> news, ToDoubleBiFunction<O, N> likeness) {
        record Pair<O, N>(O old, N now, double likeness) {}
        var paired = new HashMap<N, O>();
        olds.stream()
                .flatMap(old -> news.stream().map(now -> new Pair<>(old, now, likeness.applyAsDouble(old, now))))
                .filter(pair -> pair.likeness() > 0)
                .sorted(Comparator.comparingDouble(pair -> -pair.likeness()))
                .forEachOrdered(pair -> {
                    if (!paired.containsValue(pair.old())) {
                        paired.putIfAbsent(pair.now(), pair.old());
                    }
                });
        return paired;
    }
}
