package dev.pinion.ui.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.router.BeforeEnterEvent;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Step;
import dev.pinion.progress.Comment;
import dev.pinion.progress.LessonProgress;
import java.util.Optional;
import org.springframework.web.util.UriUtils;

/** Where the student's pages are, relative to the site's root. */
public final class Addresses {
    static final String COURSE = ".";
    static final String LESSONS = "lessons/";

    /** Not under {@link #LESSONS}, where any name might be a step's. */
    static final String FINISH = "finish/";

    public static final String WORK = "work/";

    /** The parameter that opens a student's own work at the moment of a comment. */
    public static final String COMMENT = "comment";

    private Addresses() {}

    static String work(StepRef stepRef) {
        return WORK + step(stepRef.lesson(), stepRef.step()).substring(LESSONS.length());
    }

    static String work(Comment comment) {
        return work(comment.stepRef()) + "?" + COMMENT + "=" + comment.id();
    }

    public static String step(Lesson lesson, Step step) {
        return LESSONS + UriUtils.encode(lesson.id(), UTF_8) + "/" + UriUtils.encode(step.id(), UTF_8);
    }

    static String finish(Lesson lesson) {
        return FINISH + UriUtils.encode(lesson.id(), UTF_8);
    }

    /** A lesson's or a step's id from the address, which the router leaves percent-encoded. */
    public static Optional<String> id(BeforeEnterEvent event, String parameter) {
        try {
            return event.getRouteParameters().get(parameter).map(id -> UriUtils.decode(id, UTF_8));
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    static String resume(LessonProgress progress) {
        return step(progress.lesson(), progress.resume());
    }
}
