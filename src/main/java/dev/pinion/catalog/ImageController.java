package dev.pinion.catalog;

import dev.pinion.account.SignedIn;
import java.security.Principal;
import java.time.Duration;
import java.util.Optional;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Serves lessons' images from the database, so that no address can reach any other file. */
@RestController
class ImageController {
    static final String FOLDER = "lesson-files/";
    static final String DRAFTS = "draft-files/";

    /** An SVG opened by its own address is a document of this site. This keeps it from running or fetching anything. */
    private static final String POLICY =
            "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

    /** Neither a revision nor a draft ever gives one path to two images. */
    private static final CacheControl FOREVER =
            CacheControl.maxAge(Duration.ofDays(365)).cachePrivate().immutable();

    private final RevisionStore store;
    private final Drafts drafts;

    ImageController(RevisionStore store, Drafts drafts) {
        this.store = store;
        this.drafts = drafts;
    }

    @GetMapping("/" + FOLDER + "{revision}/{*path}")
    ResponseEntity<byte[]> image(@PathVariable String revision, @PathVariable String path) {
        return respond(path, store.image(revision, path.replaceFirst("^/", "")));
    }

    @GetMapping("/" + DRAFTS + "{draft}/{*path}")
    ResponseEntity<byte[]> draftImage(Principal visitor, @PathVariable String draft, @PathVariable String path) {
        return respond(
                path,
                SignedIn.account(visitor).flatMap(actor -> drafts.image(actor, draft, path.replaceFirst("^/", ""))));
    }

    private static ResponseEntity<byte[]> respond(String path, Optional<byte[]> image) {
        return image.map(content -> ResponseEntity.ok()
                        .contentType(MediaTypeFactory.getMediaType(path).orElse(MediaType.APPLICATION_OCTET_STREAM))
                        .header("Content-Security-Policy", POLICY)
                        .cacheControl(FOREVER)
                        .body(content))
                .orElseGet(() -> ResponseEntity.notFound().build());
    }
}
