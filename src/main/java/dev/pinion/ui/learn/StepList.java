package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.StepMark.mark;

import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.component.html.Span;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Step;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.StepStatus;
import java.util.List;

/** The lesson's steps, each with its state. Those that are not locked are links. */
final class StepList extends Nav {
    /** @param allowed false while a teacher holds the class to other steps */
    private record Entry(StepStatus status, boolean allowed) {}

    private final StepRef here;
    private List<Entry> shown = List.of();

    StepList(StepRef here, LessonProgress progress) {
        this.here = here;
        addClassName("steps");
        setAriaLabel("Steps");
        show(progress);
    }

    void show(LessonProgress progress) {
        List<Step> steps = here.lesson().steps();
        List<Entry> entries = steps.stream()
                .map(step -> new Entry(progress.status(step), progress.allowed(step)))
                .toList();
        if (entries.equals(shown)) {
            return;
        }
        shown = entries;
        var list = new OrderedList();
        for (int i = 0; i < steps.size(); i++) {
            list.add(new ListItem(entry(
                    steps.get(i), i + 1, entries.get(i).status(), entries.get(i).allowed())));
        }
        removeAll();
        add(list);
    }

    private HtmlContainer entry(Step step, int number, StepStatus status, boolean allowed) {
        HtmlContainer entry =
                status == StepStatus.LOCKED || !allowed ? new Span() : new Anchor(Addresses.step(here.lesson(), step));
        String label = "Step " + number + ": " + step.title() + suffix(status) + (allowed ? "" : " (not now)");
        Span name = styled(new Span(step.title()), "steps-name");
        name.getElement().setAttribute("aria-hidden", "true");
        entry.add(
                mark(allowed || status.complete() ? status : StepStatus.LOCKED, number),
                name,
                styled(new Span(label), "learn-spoken"));
        entry.setTitle(label);
        if (step.id().equals(here.step().id())) {
            entry.getElement().setAttribute("aria-current", "step");
        }
        return entry;
    }

    private static String suffix(StepStatus status) {
        return switch (status) {
            case LOCKED -> " (locked)";
            case OPEN -> "";
            case DONE -> " (done)";
            case EXCUSED -> " (excused)";
            case EXTRA -> " (new, optional)";
            case ASSISTED -> " (done with help)";
        };
    }
}
