package dev.pinion.workflow;

import dev.pinion.catalog.Revision;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Remembers the steps of the revisions that {@link HiddenWork} refers to, because reading a lesson is slow. */
final class StoredContents {
    private final Map<String, List<StepContent>> byHash = new ConcurrentHashMap<>();

    /** None if this release cannot read the revision. */
    List<StepContent> of(String hash, Function<String, Optional<Revision>> read) {
        return byHash.computeIfAbsent(
                hash,
                absent -> read.apply(hash)
                        .map(revision -> StepContent.of(revision.lesson(), step -> List.of()))
                        .orElse(List.of()));
    }
}
