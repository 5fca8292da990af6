package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.LessonStyle.eyebrow;
import static dev.pinion.ui.learn.StepMark.mark;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.StepStatus;
import dev.pinion.ui.ScenePicture;
import java.util.Optional;

/** One lesson on the course page. */
final class LessonCard extends ListItem {
    LessonCard(int number, LessonProgress progress, Optional<String> still) {
        Lesson lesson = progress.lesson();
        String minutes = lesson.minutes().isPresent() ? " · " + lesson.minutes().getAsInt() + " min" : "";
        String address = progress.finished() ? Addresses.finish(lesson) : Addresses.resume(progress);
        var text = new Div(eyebrow("Lesson " + number + minutes), new H2(new Anchor(address, lesson.title())));
        if (!lesson.summary().isEmpty()) {
            text.add(styled(new Paragraph(lesson.summary()), "lesson-card-summary"));
        }
        text.add(lessonProgress(progress));

        Component picture = still.<Component>map(ScenePicture::new).orElseGet(() -> new Div(Integer.toString(number)));
        picture.getElement().setAttribute("aria-hidden", "true");
        addClassName("lesson-card");
        add(styled(picture, "lesson-card-picture"), styled(text, "lesson-card-text"));
    }

    private static Component lessonProgress(LessonProgress progress) {
        Div row = styled(new Div(), "lesson-card-progress note");
        int steps = progress.lesson().steps().size();
        if (progress.finished()) {
            int extra = progress.extraSteps();
            row.add(mark(StepStatus.DONE), new Span("Finished" + (extra == 0 ? "" : " · " + count(extra, "new step"))));
            return row;
        }
        Div bar = styled(new Div(), "lesson-card-bar");
        bar.getStyle().set("--done", 100 * progress.stepsComplete() / steps + "%");
        String done = progress.lastOpened().isPresent() ? progress.stepsComplete() + " of " : "";
        row.add(bar, new Span(done + count(steps, "step")));
        return row;
    }
}
