package dev.pinion.catalog;

import java.time.Duration;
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

    /** An SVG opened by its own address is a document of this site. This keeps it from running or fetching anything. */
    private static final String POLICY =
            "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

    /** The address holds the revision's hash, so what it gives never changes. */
    private static final CacheControl FOREVER =
            CacheControl.maxAge(Duration.ofDays(365)).cachePrivate().immutable();

    private final RevisionStore store;

    ImageController(RevisionStore store) {
        this.store = store;
    }

    @GetMapping("/" + FOLDER + "{revision}/{*path}")
    ResponseEntity<byte[]> image(@PathVariable String revision, @PathVariable String path) {
        return store.image(revision, path.replaceFirst("^/", ""))
                .map(content -> ResponseEntity.ok()
                        .contentType(MediaTypeFactory.getMediaType(path).orElse(MediaType.APPLICATION_OCTET_STREAM))
                        .header("Content-Security-Policy", POLICY)
                        .header("X-Content-Type-Options", "nosniff")
                        .cacheControl(FOREVER)
                        .body(content))
                .orElseGet(() -> ResponseEntity.notFound().build());
    }
}
