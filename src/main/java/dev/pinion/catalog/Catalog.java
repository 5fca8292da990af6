package dev.pinion.catalog;

import dev.pinion.source.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;

/** The lessons being served, each at its current revision: those of the folder, and those published from the studio. */
@Service
public class Catalog {
    private static final Logger LOG = LoggerFactory.getLogger(Catalog.class);

    private final RevisionStore store;
    private final DraftStore drafts;
    private final Optional<LessonFolder> watched;
    private final boolean trusted;
    private volatile List<Revision> fromFolder;
    private volatile Map<String, String> servedByPath;
    private volatile List<BrokenFile> brokenFiles;
    private volatile List<String> filesBeingProved;
    private volatile List<Revision> revisions = List.of();

    /**
     * @param builtIn present if their reading has already begun
     * @param folder empty for the built-in lessons
     * @param trusted whether the files that it has at the start go unproved, as the load test's must
     */
    Catalog(
            RevisionStore store,
            DraftStore drafts,
            List<FileEdit.Listener> listeners,
            Optional<BuiltInLessons> builtIn,
            @Value("${pinion.lessons:}") String folder,
            @Value("${pinion.trust-lessons:false}") boolean trusted)
            throws IOException {
        this.store = store;
        this.drafts = drafts;
        this.trusted = trusted;
        FileEdit.Listener all = edit -> listeners.forEach(listener -> listener.edited(edit));
        if (folder.isEmpty()) {
            watched = Optional.empty();
        } else {
            Path path = Path.of(folder);
            watched =
                    Optional.of(trusted ? LessonFolder.trusted(path, store, all) : LessonFolder.open(path, store, all));
        }
        fromFolder = watched.isPresent()
                ? watched.get().revisions()
                : LessonFolder.builtIn(
                        builtIn.orElseGet(BuiltInLessons::beginReading), store, edit -> all.edited(edit.byRelease()));
        servedByPath = watched.isPresent() ? watched.get().servedByPath() : Map.of();
        brokenFiles = watched.map(LessonFolder::broken).orElse(List.of());
        filesBeingProved = watched.map(LessonFolder::beingProved).orElse(List.of());
        refresh();
    }

    /** Serves what the database says is published now. Only a revision that is new here is read. */
    public final synchronized void refresh() {
        arrange(drafts.published().stream()
                .flatMap(hash -> served(hash).or(() -> readPublished(hash)).stream())
                .sorted(Comparator.comparing(revision -> revision.lesson().id())));
    }

    /** By {@code order}. Among equals the folder's come first, by file name, and then the studio's, by id. */
    public List<Revision> revisions() {
        return revisions;
    }

    /** Those that are refused as they stand, and then those that are served but no longer pass. */
    public List<BrokenFile> brokenFiles() {
        List<BrokenFile> refused = brokenFiles;
        Stream<BrokenFile> failing = servedByPath.entrySet().stream()
                .filter(file -> refused.stream().noneMatch(other -> other.path().equals(file.getKey())))
                .map(file ->
                        new BrokenFile(file.getKey(), store.proofErrors(file.getValue()), BrokenFile.Served.AS_IT_IS))
                .filter(file -> !file.errors().isEmpty());
        return Stream.concat(refused.stream(), failing).toList();
    }

    /** Their paths from the folder. */
    public List<String> filesBeingProved() {
        return filesBeingProved;
    }

    /** Such a lesson's file is its one source, so the studio cannot edit it. */
    public boolean isFromFolder(String lessonId) {
        return fromFolder.stream().anyMatch(revision -> revision.lesson().id().equals(lessonId));
    }

    public Optional<Revision> find(String lessonId) {
        return revisions.stream()
                .filter(revision -> revision.lesson().id().equals(lessonId))
                .findFirst();
    }

    public Optional<StepRef> find(String lessonId, String stepId) {
        return find(lessonId).flatMap(revision -> revision.stepRef(stepId));
    }

    /** A revision that was once served, read again if need be. Empty if this release can no longer read it. */
    public Optional<Revision> stored(String hash) {
        return served(hash).or(() -> store.read(hash));
    }

    /** The revision that is being served, or for a lesson that has been withdrawn, its newest. */
    public Optional<Revision> lastServed(String lessonId) {
        return find(lessonId).or(() -> store.newest(lessonId).flatMap(this::stored));
    }

    /** The hashes of the revisions that this site must prove itself: all that are published, and the folder's. */
    List<String> ownRevisions() {
        Stream<String> ofFiles = trusted ? Stream.empty() : servedByPath.values().stream();
        return Stream.concat(drafts.published().stream(), ofFiles).distinct().toList();
    }

    /** For one thread only. It reads outside the lock, so that a large file holds up nobody's publishing. */
    void lookAtFolder() {
        watched.filter(LessonFolder::look).ifPresent(folder -> {
            fromFolder = folder.revisions();
            servedByPath = folder.servedByPath();
            brokenFiles = folder.broken();
            filesBeingProved = folder.beingProved();
            refresh();
        });
    }

    private Optional<Revision> served(String hash) {
        return revisions.stream()
                .filter(revision -> revision.hash().equals(hash))
                .findFirst();
    }

    private Optional<Revision> readPublished(String hash) {
        var diagnostics = new Diagnostics();
        Optional<Revision> revision = store.snapshot(hash).flatMap(snapshot -> snapshot.read(diagnostics));
        if (revision.isEmpty()) {
            LOG.warn("A published lesson is not being served: {}", diagnostics.all());
        }
        return revision;
    }

    /** Where two lessons have one id, the folder's is served. */
    private void arrange(Stream<Revision> published) {
        Stream<Revision> fromStudio =
                published.filter(revision -> !isFromFolder(revision.lesson().id()));
        revisions = Stream.concat(fromFolder.stream(), fromStudio)
                .sorted(Comparator.comparingInt(
                        revision -> revision.lesson().order().orElse(Integer.MAX_VALUE)))
                .toList();
    }
}
