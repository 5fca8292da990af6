package dev.pinion.physics.engine;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jbox2d.callbacks.PairCallback;
import org.jbox2d.collision.broadphase.BroadPhase;
import org.jspecify.annotations.Nullable;

/** The pairs of shapes that are near each other, newest first. Contacts are solved in this order, so it shapes every run. */
final class NearPairs {
    private final BroadPhase broadPhase;
    private final BiFunction<Object, Object, NearPair> factory;
    private final List<EngineBody> moving;
    private final WorkMeter work;
    private final PairCallback adding = (first, second) -> add((EngineShape) first, (EngineShape) second);
    private final Predicate<NearPair> parted = this::hasParted;
    private @Nullable NearPair newest;
    private int count;

    NearPairs(
            BroadPhase broadPhase,
            BiFunction<Object, Object, NearPair> factory,
            List<EngineBody> moving,
            WorkMeter work) {
        this.broadPhase = broadPhase;
        this.factory = factory;
        this.moving = moving;
        this.work = work;
    }

    @Nullable
    NearPair newest() {
        return newest;
    }

    int count() {
        return count;
    }

    /** Among the shapes that have been added or have moved since the last call. */
    void addNew() {
        broadPhase.updatePairs(adding);
    }

    void removeParted() {
        removeIf(parted);
    }

    void removeThoseOf(EngineBody body) {
        removeIf(pair -> pair.keeper.body == body || pair.partner.body == body);
    }

    private boolean hasParted(NearPair pair) {
        return !broadPhase.testOverlap(pair.keeper.proxy, pair.partner.proxy);
    }

    private void add(EngineShape first, EngineShape second) {
        // A plank can lie along thousands of pieces of a curve, each of which has few partners.
        EngineShape keeper = first.body.moves() ? second : first;
        EngineShape partner = keeper == first ? second : first;
        if (keeper.partners.contains(partner)) {
            return;
        }
        work.holdPairs(count + 1);
        work.spend(20 + count / (8 * moving.size()));
        NearPair pair = factory.apply(first.collider, second.collider);
        pair.keeper = keeper;
        pair.partner = partner;
        pair.older = newest;
        newest = pair;
        keeper.partners.add(partner);
        count++;
    }

    private void removeIf(Predicate<NearPair> gone) {
        NearPair newer = null;
        for (NearPair pair = newest; pair != null; pair = pair.older) {
            if (!gone.test(pair)) {
                newer = pair;
                continue;
            }
            if (newer == null) {
                newest = pair.older;
            } else {
                newer.older = pair.older;
            }
            pair.keeper.partners.remove(pair.partner);
            count--;
        }
    }
}
