package dev.pinion.ui.liveclass;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import dev.pinion.progress.ClassPacing;
import dev.pinion.progress.Pacing;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import java.util.Optional;

/** Pauses every screen of a class, or lets them go on. */
final class PauseButton extends Div {

    private final Button pause;
    private final Button resume;

    /** Two buttons, so that a press on a page that is out of date does what it says, whatever a colleague has just done. */
    PauseButton(ClassPacing pacing, long classId, Runnable changed) {
        pause = Buttons.primary("Pause screens", () -> {
            pacing.pause(CurrentUser.get(), classId);
            changed.run();
            focus();
        });
        resume = Buttons.primary("Resume", () -> {
            pacing.resume(CurrentUser.get(), classId);
            changed.run();
            focus();
        });
        addClassName("pause-button");
        add(pause, resume);
    }

    private void focus() {
        (pause.isVisible() ? pause : resume).focus();
    }

    void show(Optional<Pacing> now) {
        boolean paused = now.filter(Pacing::paused).isPresent();
        pause.setVisible(!paused);
        resume.setVisible(paused);
    }
}
