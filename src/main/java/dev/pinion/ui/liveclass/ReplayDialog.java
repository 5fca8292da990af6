package dev.pinion.ui.liveclass;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import dev.pinion.report.projector.ClassAttempts;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Toasts;
import dev.pinion.ui.dashboard.CommentDialog;
import dev.pinion.ui.dashboard.ReplayStage;
import java.util.Optional;

/** One attempt's replay, over the page. */
final class ReplayDialog extends Dialog {

    ReplayDialog(StepPanel panel, ClassAttempts.Entry attempt) {
        LiveClassServices services = panel.services;
        String name =
                services.classes().memberNames(CurrentUser.get(), panel.classId).getOrDefault(attempt.student(), "");
        setHeaderTitle(panel.audience.names() ? name + "’s attempt" : "An attempt");
        var stage = new ReplayStage(attempt.id());
        Div screen = styled(new Div(stage), "replay-dialog work-screen");
        if (!panel.audience.wholeClass()) {
            screen.add(stage.commentButton(moment -> CommentDialog.open(
                    services.comments(),
                    attempt.student(),
                    name,
                    panel.stepRef,
                    Optional.of(moment),
                    () -> Toasts.news("Sent to " + name + "."))));
        }
        add(screen);
        getFooter()
                .add(
                        Buttons.button(
                                attempt.chosen() ? "Take out of the comparison" : "Add to the comparison", () -> {
                                    services.attempts()
                                            .choose(
                                                    CurrentUser.get(),
                                                    panel.classId,
                                                    panel.stepRef,
                                                    attempt.id(),
                                                    !attempt.chosen());
                                    close();
                                    panel.read();
                                }),
                        Buttons.primary("Close", this::close));
    }
}
