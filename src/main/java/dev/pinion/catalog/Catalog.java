package dev.pinion.catalog;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;

/** The lessons being served, each at its current revision. */
@Service
public class Catalog {
    private final List<Revision> revisions;

    /** @param folder empty for the built-in lessons */
    Catalog(RevisionStore store, @Value("${pinion.lessons:}") String folder) throws IOException {
        var lessons = new LessonFolder(store);
        revisions = (folder.isEmpty() ? lessons.loadBuiltIn() : lessons.load(Path.of(folder)))
                .stream()
                        .sorted(Comparator.comparingInt(
                                revision -> revision.lesson().order().orElse(Integer.MAX_VALUE)))
                        .toList();
    }

    /** By {@code order}, and then by file name. */
    public List<Revision> revisions() {
        return revisions;
    }

    public Optional<Revision> find(String lessonId) {
        return revisions.stream()
                .filter(revision -> revision.lesson().id().equals(lessonId))
                .findFirst();
    }

    public Optional<Place> find(String lessonId, String stepId) {
        return find(lessonId).flatMap(revision -> revision.place(stepId));
    }
}
