package dev.pinion.progress;

import dev.pinion.catalog.StepRef;
import dev.pinion.scene.SceneOptions;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;

/**
 * What a teacher wrote to a student about their work at a step.
 *
 * @param author a name that can begin a sentence
 * @param own whether whoever asked for it wrote it
 */
public record Comment(
        long id,
        StepRef stepRef,
        Optional<Moment> moment,
        String author,
        boolean own,
        String text,
        Instant writtenAt,
        boolean read) {

    /** A moment of the replay of an attempt. */
    public record Moment(long attempt, int tick) {

        /** "1.25 s" */
        public String time() {
            return String.format(Locale.ROOT, "%.2f s", (double) tick / SceneOptions.TICKS_PER_SECOND);
        }
    }
}
