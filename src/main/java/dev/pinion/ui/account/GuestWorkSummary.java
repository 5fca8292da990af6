package dev.pinion.ui.account;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.GuestWork;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.TaskCredit;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.Elements;

/** When a guest worked and on what, with the button that takes the work. */
final class GuestWorkSummary extends Div {
    GuestWorkSummary(GuestWork work, Component take) {
        addClassName("site-work");
        String began = BrowserTime.format(work.began());
        String last = BrowserTime.format(work.lastActive());
        add(new Paragraph(Elements.strong("Last worked on " + last)));
        if (!began.equals(last)) {
            add(Elements.note("Begun " + began));
        }
        add(new UnorderedList(work.lessons().stream().map(GuestWorkSummary::row).toArray(ListItem[]::new)), take);
    }

    private static ListItem row(LessonProgress progress) {
        Lesson lesson = progress.lesson();
        int tasks = lesson.steps().stream()
                .mapToInt(step -> progress.count(step, TaskCredit.EARNED) + progress.count(step, TaskCredit.ASSISTED))
                .sum();
        return new ListItem("%s: %d of %s and %s done, last at “%s”"
                .formatted(
                        lesson.title(),
                        progress.stepsComplete(),
                        Elements.count(lesson.steps().size(), "step"),
                        Elements.count(tasks, "task"),
                        progress.resume().title()));
    }
}
