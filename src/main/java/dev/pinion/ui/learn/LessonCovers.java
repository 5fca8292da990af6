package dev.pinion.ui.learn;

import dev.pinion.catalog.Revision;
import dev.pinion.geometry.Bounds;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.physics.PartDrawing;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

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
            return lesson.cover().flatMap(Step::scene).map(LessonCovers::still);
        } catch (RuntimeException failure) {
            LOG.warn("Could not draw a picture for the lesson '{}'", lesson.id(), failure);
            return Optional.empty();
        }
    }

    private static String still(Scene scene) {
        var simulation = new Simulation(scene, 0, Map.of());
        List<PartDrawing> partDrawings = simulation.partDrawings();
        float[] frame =
                new float[partDrawings.stream().mapToInt(PartDrawing::channels).sum()];
        simulation.sample(frame, false);
        Bounds view = scene.view(scene.variant(0));
        return JsonMapper.shared()
                .writeValueAsString(Map.of(
                        "view", List.of(view.left(), view.bottom(), view.right(), view.top()),
                        "partDrawings", partDrawings,
                        "channels",
                                IntStream.range(0, frame.length)
                                        .<@Nullable Float>mapToObj(i -> Float.isFinite(frame[i]) ? frame[i] : null)
                                        .toList()));
    }
}
