package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.account.Account;
import dev.pinion.lesson.check.LessonChecker;
import dev.pinion.refusal.RefusedException;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
     * @param checking is told of each step as its turn comes, and may throw to end the review
     */
    public Review review(Account actor, String draftId, Consumer<StepRef> checking) {
        Draft draft = drafts.get(actor, draftId);
        DraftReadResult reading = drafts.read(draft, draft.text());
        if (reading.findings().stream().anyMatch(Diagnostic::isError)) {
            return new Review(draft, reading.findings(), Optional.empty());
        }
        Set<String> shown = reading.revision().orElseThrow().lesson().images();
        var snapshot = new LessonSnapshot(draft.name(), draft.text().getBytes(UTF_8), images.contents(draftId, shown));
        var diagnostics = new Diagnostics();
        Optional<Revision> revision = snapshot.read(diagnostics);
        revision.ifPresent(read -> read.lesson().steps().forEach(step -> {
            checking.accept(new StepRef(read, step));
            LessonChecker.check(step, diagnostics);
        }));
        return new Review(
                draft,
                diagnostics.all(),
                revision.filter(read -> !diagnostics.hasErrors()).map(read -> new Review.Proved(read, snapshot)));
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
