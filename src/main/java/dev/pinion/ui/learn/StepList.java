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
    private final StepRef here;
    private List<StepStatus> shown = List.of();

    StepList(StepRef here, LessonProgress progress) {
        this.here = here;
        addClassName("steps");
        setAriaLabel("Steps");
        show(progress);
    }

    void show(LessonProgress progress) {
        List<Step> steps = here.lesson().steps();
        List<StepStatus> statuses = steps.stream().map(progress::status).toList();
        if (statuses.equals(shown)) {
            return;
        }
        shown = statuses;
        var list = new OrderedList();
        for (int i = 0; i < steps.size(); i++) {
            list.add(new ListItem(entry(steps.get(i), i + 1, statuses.get(i))));
        }
        removeAll();
        add(list);
    }

    private HtmlContainer entry(Step step, int number, StepStatus status) {
        HtmlContainer entry =
                status == StepStatus.LOCKED ? new Span() : new Anchor(Addresses.step(here.lesson(), step));
        String label = "Step " + number + ": " + step.title() + suffix(status);
        Span name = styled(new Span(step.title()), "steps-name");
        name.getElement().setAttribute("aria-hidden", "true");
        entry.add(mark(status, number), name, styled(new Span(label), "learn-spoken"));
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
