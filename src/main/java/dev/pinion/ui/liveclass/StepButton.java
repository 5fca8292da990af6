package dev.pinion.ui.liveclass;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.Pacing;
import dev.pinion.ui.Elements;
import dev.pinion.ui.KeyedRows;
import dev.pinion.ui.Toasts;
import dev.pinion.ui.dashboard.Formats;
import java.util.List;
import java.util.Optional;

/** One step in the teacher's list, with how many have done it and what the pacing says of it. */
final class StepButton extends NativeButton {

    private final Span pacingMark = Elements.badge("", "plain");
    private final KeyedRows<StepCount, Component> progress =
            new KeyedRows<>(count -> count.bar().labelled(count.done().size() + "/" + count.members()));

    StepButton(StepRef stepRef, Runnable choose) {
        progress.addClassName("step-count");
        add(new Span(Formats.step(stepRef)), pacingMark, progress);
        addClickListener(click -> Toasts.showingRefusal(choose));
    }

    void show(StepCount count, Optional<Pacing> pacing, boolean chosen) {
        String lessonId = count.stepRef().lesson().id();
        String stepId = count.stepRef().step().id();
        String mark = pacing.map(
                        led -> led.holdsTo(lessonId, stepId) ? "Held" : led.sendsTo(lessonId, stepId) ? "Sent" : "")
                .orElse("");
        pacingMark.setText(mark);
        pacingMark.setVisible(!mark.isEmpty());
        progress.show(List.of(count));
        getElement().setAttribute("aria-pressed", String.valueOf(chosen));
    }
}
