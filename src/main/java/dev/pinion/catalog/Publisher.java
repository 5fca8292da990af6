package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.account.Account;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.refusal.RefusedException;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Takes a draft to students in two moves: a review that proves it, and then the publishing of exactly what was proved. */
@Service
public class Publisher {
    /** The outcome of checking one version of a draft. Only {@link #review} makes one, so nothing unchecked is published. */
    public static final class Review implements PendingRevision {
        private record Proved(Revision revision, LessonSnapshot snapshot) {}

        private final Draft draft;
        private final List<Diagnostic> findings;
        private final Optional<Proved> proved;

        private Review(Draft draft, List<Diagnostic> findings, Optional<Proved> proved) {
            this.draft = draft;
            this.findings = findings;
            this.proved = proved;
        }

        public List<Diagnostic> findings() {
            return findings;
        }

        @Override
        public Optional<Revision> revision() {
            return proved.map(Proved::revision);
        }
    }

    private static final int MAX_REVIEWS_EACH = 3;

    private final Map<Long, Integer> reviewsUnderWay = new ConcurrentHashMap<>();
    private final Drafts drafts;
    private final DraftStore store;
    private final DraftImages images;
    private final RevisionStore revisions;
    private final Catalog catalog;
    private final TransactionOperations transactions;
    private final ApplicationEventPublisher events;

    Publisher(
            Drafts drafts,
            DraftStore store,
            DraftImages images,
            RevisionStore revisions,
            Catalog catalog,
            TransactionOperations transactions,
            ApplicationEventPublisher events) {
        this.drafts = drafts;
        this.store = store;
        this.images = images;
        this.revisions = revisions;
        this.catalog = catalog;
        this.transactions = transactions;
        this.events = events;
    }

    /**
     * Does what {@code pinion check} does, which can take many seconds.
     *
     * @param checking is told of each step as its turn comes, on another thread
     * @throws CancellationException within a tick, if the calling thread is interrupted
     * @throws RefusedException if the actor has too many reviews under way
     */
    public Review review(Account actor, String draftId, Consumer<StepRef> checking) {
        Draft draft = drafts.get(actor, draftId);
        DraftReadResult reading = drafts.read(draft, draft.text());
        if (reading.findings().stream().anyMatch(Diagnostic::isError)) {
            return new Review(draft, reading.findings(), Optional.empty());
        }
        Set<String> shown = reading.revision().orElseThrow().lesson().images();
        var snapshot = new LessonSnapshot(
                draft.name(), LessonReader.toStore(draft.text().getBytes(UTF_8)), images.contents(draftId, shown));
        var diagnostics = new Diagnostics();
        Optional<Revision> revision = snapshot.read(diagnostics);
        revision.ifPresent(read -> prove(actor, read, checking).forEach(diagnostics::add));
        return new Review(
                draft,
                diagnostics.all(),
                revision.filter(read -> !diagnostics.hasErrors()).map(read -> new Review.Proved(read, snapshot)));
    }

    /** Each proof has threads of its own, so that nobody waits for another's. */
    private List<Diagnostic> prove(Account actor, Revision revision, Consumer<StepRef> checking) {
        try {
            if (reviewsUnderWay.merge(actor.id(), 1, Integer::sum) > MAX_REVIEWS_EACH) {
                throw new RefusedException("You have " + MAX_REVIEWS_EACH
                        + " lessons being checked already. Wait for one of them, or cancel it.");
            }
            return new Proof(
                            revision.hash(),
                            revision.lesson(),
                            Proof.THREADS,
                            step -> checking.accept(new StepRef(revision, step)))
                    .awaitFindings();
        } finally {
            reviewsUnderWay.merge(actor.id(), -1, (count, less) -> count == 1 ? null : count + less);
        }
    }

    /**
     * Serves the reviewed text from now on.
     *
     * @param alongside runs in the same transaction, so that it is stored with the new revision or not at all
     * @throws RefusedException for a {@link DraftRefusal#CONFLICT}, if the draft has been saved since the review
     */
    public synchronized Draft publish(Account actor, Review review, Runnable alongside) {
        Review.Proved proved =
                review.proved.orElseThrow(() -> new RefusedException("A lesson with errors cannot be published."));
        Draft now = drafts.get(actor, review.draft.id());
        drafts.objectionToId(now, proved.revision().lesson().id()).ifPresent(objection -> {
            throw new RefusedException("This cannot be published: " + objection + ".");
        });
        revisions.addAsNewest(proved.revision(), proved.snapshot(), () -> {
            revisions.markProved(proved.revision().hash());
            store.publish(review.draft, proved.revision());
            store.keep(actor, now, DraftHistoryEntry.Reason.PUBLISHED, review.draft.text());
            alongside.run();
            events.publishEvent(new CatalogChanged());
        });
        catalog.refresh();
        return drafts.get(actor, now.id());
    }

    /** Takes the lesson off the course page. Students' progress stays, and is theirs again when it returns. */
    public synchronized Draft unpublish(Account actor, String draftId) {
        Draft draft = drafts.get(actor, draftId);
        transactions.executeWithoutResult(transaction -> {
            store.unpublish(draft);
            events.publishEvent(new CatalogChanged());
        });
        catalog.refresh();
        return drafts.get(actor, draftId);
    }
}
