package dev.pinion.ui.learn;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import dev.pinion.progress.StudioPreview;
import dev.pinion.ui.Elements;
import java.util.function.Supplier;

/** A step as the player shows it, for a teacher to try. Taking it off the page closes its preview. */
public final class StepPreview extends Div {
    /** The foot takes the place of Back and Continue. */
    public StepPreview(StudioPreview preview, boolean autoplay, Component foot) {
        var model = new StepModel(preview.progress(), preview.standIn(), preview.stepRef());
        // Not the player's own title, which would take the focus from the editor.
        Supplier<Component> title =
                () -> Elements.styled(new H2(model.view(preview.stepRef().step().heading())), "learn-title");
        addClassName("learn");
        add(new StepPage(model, title, stage -> stage.preview(preview.id(), autoplay), () -> foot));
        addAttachListener(attach -> {
            UI ui = attach.getUI();
            ui.getPage().addJsModule("/widgets/prose.js");
            var subscription = preview.progress().listen(preview.standIn(), change -> {
                var unused = ui.access(() -> {
                    if (isAttached()) {
                        model.refresh();
                    }
                });
            });
            addDetachListener(detach -> {
                subscription.close();
                preview.close();
            });
        });
    }
}
