package dev.pinion.ui.learn;

import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.ui.ScenePicture;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Each lesson's picture: the opening moment of its cover scene, as the JSON that picture.ts draws. */
@Component
class LessonCovers {
    private static final Logger LOG = LoggerFactory.getLogger(LessonCovers.class);

    private final Map<String, Optional<String>> byRevision = new ConcurrentHashMap<>();

    /** Empty for a lesson without a scene. */
    Optional<String> of(Revision revision) {
        return byRevision.computeIfAbsent(revision.hash(), hash -> draw(revision.lesson()));
    }

    private static Optional<String> draw(Lesson lesson) {
        try {
            return lesson.cover().flatMap(Step::scene).map(scene -> ScenePicture.still(scene, 0, Map.of()));
        } catch (RuntimeException failure) {
            LOG.warn("Could not draw a picture for the lesson '{}'", lesson.id(), failure);
            return Optional.empty();
        }
    }
}
