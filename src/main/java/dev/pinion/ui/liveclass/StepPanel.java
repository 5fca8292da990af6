package dev.pinion.ui.liveclass;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import dev.pinion.catalog.StepRef;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Toasts;

/** One view of what a class is doing at a step. The teacher's page and the projector show the same ones. */
abstract class StepPanel extends Div {

    final LiveClassServices services;
    final long classId;
    final StepRef stepRef;
    final Audience audience;

    StepPanel(LiveClassServices services, long classId, StepRef stepRef, Audience audience) {
        this.services = services;
        this.classId = classId;
        this.stepRef = stepRef;
        this.audience = audience;
    }

    /** Shows what is stored now. It is called every few seconds, so often nothing has changed. */
    abstract void read();

    /** The dialog goes with the panel, or the names in it would stay on a projector that has moved on. */
    final void open(Dialog dialog) {
        addDetachListener(detach -> dialog.close());
        dialog.open();
    }

    /** Refused unless the attempt is one of the class's at this step. */
    final void replay(long attemptId) {
        services.attempts().at(CurrentUser.get(), classId, stepRef).stream()
                .filter(attempt -> attempt.id() == attemptId)
                .findAny()
                .ifPresentOrElse(
                        attempt -> open(new ReplayDialog(this, attempt)),
                        () -> Toasts.refusal("That attempt is no longer kept."));
    }
}
