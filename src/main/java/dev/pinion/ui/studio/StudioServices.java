package dev.pinion.ui.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.DraftEditors;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.Publisher;
import dev.pinion.progress.StudioPreviews;
import dev.pinion.workflow.EditImpact;
import org.springframework.stereotype.Service;
import org.springframework.web.util.UriUtils;

/** The services behind the studio's pages. */
@Service
record StudioServices(
        Drafts drafts,
        DraftEditors editors,
        Publisher publisher,
        EditImpact impact,
        Catalog catalog,
        StudioPreviews previews) {
    static final String ADDRESS = "studio";

    static String address(Draft draft) {
        return ADDRESS + "/" + draft.id();
    }

    static String addressForStudents(String lessonId) {
        return "lessons/" + UriUtils.encode(lessonId, UTF_8);
    }
}
