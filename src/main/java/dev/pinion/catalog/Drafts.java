package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.lesson.Ids;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.read.LessonReader;
import dev.pinion.refusal.RefusedException;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Position;
import dev.pinion.source.SourceText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Lessons that are being written in the studio. Only a draft's owner, its editors and admins can reach it, and whatever is refused
 * throws {@link RefusedException}.
 */
@Service
public class Drafts {
    /** In place of a hash, in what {@link #read} gives. */
    private static final String UNSTORED = "draft";

    private final DraftStore store;
    private final DraftImages images;
    private final RevisionStore revisions;
    private final Catalog catalog;
    private final TransactionOperations transactions;

    Drafts(
            DraftStore store,
            DraftImages images,
            RevisionStore revisions,
            Catalog catalog,
            TransactionOperations transactions) {
        this.store = store;
        this.images = images;
        this.revisions = revisions;
        this.catalog = catalog;
        this.transactions = transactions;
    }

    /** The most recently saved first. */
    public List<Draft> editableBy(Account actor) {
        return store.editableBy(teacher(actor));
    }

    /** Empty also if the draft is someone else's. */
    public Optional<Draft> find(Account actor, String id) {
        return store.editableBy(actor, id);
    }

    public Draft get(Account actor, String id) {
        return find(actor, id)
                .orElseThrow(() -> new RefusedException(
                        DraftRefusal.GONE, "This draft has been deleted, or is not yours to edit."));
    }

    /** Empty unless the draft is published, and what was published has failed its proof since an upgrade. */
    public Optional<FailedProof> failedProof(Draft draft) {
        return store.published(draft)
                .map(revisions::proofErrors)
                .filter(errors -> !errors.isEmpty())
                .map(errors -> new FailedProof(
                        errors, draft.lessonId().flatMap(catalog::find).isPresent()));
    }

    /** A short lesson that can be published as it is. */
    public Draft create(Account actor, String title) {
        String line = title.replaceAll("[\\s\\p{Cc}]+", " ").strip();
        if (line.isEmpty() || line.length() > 120) {
            throw new RefusedException("Give the lesson a title of up to 120 characters.");
        }
        String name = freeName(line);
        return add(actor, new LessonArchive(name, Starter.lesson(name, line), Map.of()));
    }

    /** For a text whose own draft is gone. */
    public Draft createFrom(Account actor, String text) {
        requireFit(text);
        return add(actor, new LessonArchive(freeName(DraftText.title(text).orElse("Untitled")), text, Map.of()));
    }

    /**
     * The copy has a title and an id of its own, and so shares no progress with the original.
     *
     * @param text the draft's text as a page has it, saved or not
     */
    public Draft duplicate(Account actor, String id, String text) {
        requireFit(text);
        return addCopy(actor, export(actor, id, text));
    }

    /** As {@link #duplicate}, for any lesson that is being served, whoever wrote it. */
    public Draft duplicateServed(Account actor, String lessonId) {
        LessonSnapshot served = catalog.find(lessonId)
                .flatMap(revision -> revisions.snapshot(revision.hash()))
                .orElseThrow(() -> new RefusedException("That lesson is no longer being served."));
        String text = SourceText.decodeStored(served.source());
        return addCopy(actor, new LessonArchive(lessonId, text, served.images()));
    }

    /** Stores all of it or nothing. A lesson with mistakes is taken in too, to be mended in the editor. */
    public Draft add(Account actor, LessonArchive lesson) {
        return get(actor, requireNonNull(transactions.execute(transaction -> {
            String id = store.add(teacher(actor), lesson.name(), lesson.text());
            lesson.images().forEach((path, content) -> images.put(id, path, content));
            return id;
        })));
    }

    /** The text as a page has it, saved or not, with those of the draft's images that it uses. */
    public LessonArchive export(Account actor, String id, String text) {
        Draft draft = get(actor, id);
        return new LessonArchive(draft.name(), text, images.contents(id, images.usedBy(draft, text)));
    }

    /**
     * Stores the text, mistakes and all.
     *
     * @param version the one that the text was edited from
     * @throws RefusedException for a {@link DraftRefusal#CONFLICT}, if another has been saved since, unless it has this very text
     */
    public Draft save(Account actor, String id, int version, String text) {
        requireFit(text);
        return requireNonNull(transactions.execute(transaction -> {
            Draft stored = get(actor, id);
            if (stored.text().equals(text)) {
                return stored;
            }
            store.save(actor, id, version, text);
            return get(actor, id);
        }));
    }

    /** As {@link #save}, but first puts the text that is being replaced into the history. */
    public Draft replace(Account actor, String id, int version, String text) {
        return requireNonNull(transactions.execute(transaction -> {
            String replaced = get(actor, id).text();
            if (!replaced.equals(text)) {
                setAside(actor, id, replaced);
            }
            store.deleteUnsaved(id, text);
            return save(actor, id, version, text);
        }));
    }

    /** Puts a text into the history, and leaves the draft as it is. */
    public void setAside(Account actor, String id, String text) {
        requireFit(text);
        transactions.executeWithoutResult(transaction -> {
            store.keep(actor, get(actor, id), DraftHistoryEntry.Reason.SET_ASIDE, text);
            store.deleteUnsaved(id, text);
        });
    }

    /**
     * Puts a text that could not be saved into the history.
     *
     * @param earlier what it was edited from. If that was kept in this way too, the text takes its place.
     */
    public void keepUnsaved(Account actor, String id, String earlier, String text) {
        requireFit(text);
        Draft draft = get(actor, id);
        if (!store.updateUnsaved(actor, draft, earlier, text)) {
            store.keep(actor, draft, DraftHistoryEntry.Reason.UNSAVED, text);
        }
    }

    /** The latest first. */
    public List<DraftHistoryEntry> history(Account actor, String id) {
        return store.history(get(actor, id));
    }

    public String pastText(Account actor, String id, long entry) {
        return store.pastText(get(actor, id), entry)
                .orElseThrow(() -> new RefusedException("This draft's history has no such entry."));
    }

    /** Returns the path by which the lesson can show it. */
    public String addImage(Account actor, String id, String fileName, byte[] content) {
        return requireNonNull(transactions.execute(transaction -> images.add(get(actor, id), fileName, content)));
    }

    /** Only a draft that was never published: students' progress may refer to any other. */
    public void delete(Account actor, String id) {
        Draft draft = get(actor, id);
        if (!store.controls(actor, draft)) {
            throw new RefusedException("Only its owner or an admin can delete a draft.");
        }
        if (!store.delete(draft)) {
            throw new RefusedException(
                    "Students may have progress in this lesson, so it can be unpublished but not deleted.");
        }
        images.deleteOrphans();
    }

    /**
     * Reads a text as this draft's, for a preview: nothing is run or stored. An id that could not be published is among
     * the errors, but does not withhold the lesson.
     */
    public DraftReadResult read(Draft draft, String text) {
        var diagnostics = new Diagnostics();
        String file = draft.name() + ".md";
        Optional<Lesson> lesson = LessonReader.read(text.getBytes(UTF_8), file, images.of(draft.id()), diagnostics);
        lesson.ifPresent(read -> {
            Position start = Position.startOf(file);
            objectionToId(draft, read.id())
                    .ifPresentOrElse(
                            objection -> diagnostics.error(new Position(file, DraftText.lineOfId(text), 1), objection),
                            () -> warnOfSameTitle(read, start, diagnostics));
            if (!images.fit(draft.id(), read.images())) {
                diagnostics.warning(
                        start,
                        "this lesson shows more than 200 images or 20 MB of them, so its zip cannot be imported");
            }
        });
        return new DraftReadResult(
                lesson.map(read -> new Revision(UNSTORED, read)), diagnostics.all(), diagnostics.tex());
    }

    Optional<String> objectionToId(Draft draft, String id) {
        String claimed = draft.lessonId().orElse(null);
        if (claimed != null && !claimed.equals(id)) {
            return Optional.of(
                    "students' progress is stored under the id '%s', so keep it; duplicate the lesson to give it another"
                            .formatted(claimed));
        }
        if (catalog.isFromFolder(id) || (claimed == null && store.isClaimed(id))) {
            return Optional.of("another lesson already has the id '%s'; %s"
                    .formatted(
                            id,
                            claimed == null
                                    ? "write 'id: %s' in the front matter".formatted(freeName(id))
                                    : "it is in the lessons folder, and is served in place of this one"));
        }
        return Optional.empty();
    }

    Optional<byte[]> image(Account actor, String id, String path) {
        return find(actor, id).flatMap(draft -> images.find(id, path));
    }

    private void warnOfSameTitle(Lesson lesson, Position position, Diagnostics diagnostics) {
        if (catalog.revisions().stream()
                .map(Revision::lesson)
                .anyMatch(other ->
                        other.title().equals(lesson.title()) && !other.id().equals(lesson.id()))) {
            diagnostics.warning(
                    position,
                    "another lesson is also called '%s', so students could not tell the two apart"
                            .formatted(lesson.title()));
        }
    }

    /** Copies are numbered as their names are: {@code gears-copy-2} is "Gears (copy 2)", whichever copy it is made from. */
    private Draft addCopy(Account actor, LessonArchive original) {
        int copied = DraftText.copyNumber(original.text());
        String first = copied == 0 ? original.name() : original.name().replaceFirst("-copy(-\\d++)?$", "");
        String stem = Ids.slug(first + " copy");
        String name = freeName(stem, copied + 1);
        String label = " (copy%s)".formatted(name.substring(stem.length()).replace('-', ' '));
        String text = DraftText.withCopyLabel(DraftText.withId(original.text(), name), label);
        return add(actor, new LessonArchive(name, text, original.images()));
    }

    private String freeName(String wanted) {
        return freeName(Ids.slug(wanted), 1);
    }

    private String freeName(String stem, int firstNumber) {
        return Stream.iterate(firstNumber, number -> number + 1)
                .map(number -> number == 1 ? stem : stem + "-" + number)
                .filter(name -> !catalog.isFromFolder(name) && !store.isClaimed(name) && !store.isNamed(name))
                .findFirst()
                .orElseThrow();
    }

    private static void requireFit(String text) {
        if (text.getBytes(UTF_8).length > LessonArchive.MAX_TEXT_BYTES) {
            throw new RefusedException("A lesson may be at most 1 MB. Shorten this one, and it will be saved.");
        }
    }

    private Account teacher(Account actor) {
        if (!store.mayWrite(actor)) {
            throw new RefusedException("Only teachers and admins can write lessons.");
        }
        return actor;
    }
}
