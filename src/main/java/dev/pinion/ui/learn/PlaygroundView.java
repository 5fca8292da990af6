package dev.pinion.ui.learn;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.StyleSheet;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Playground;
import dev.pinion.progress.SavedCode;
import java.util.Optional;

/** A playground's editor beside its canvas. The code runs in the browser's sandbox, and the server hears nothing of runs. */
@Tag("pinion-playground")
@StyleSheet("widgets/playground.css")
public final class PlaygroundView extends Component {
    private static final String SPARE = "event.detail.text";
    private static final String USE = "event.detail.use";

    private PlaygroundView(StepRef stepRef, Playground playground, String fileName) {
        getElement()
                .setAttribute("heading", stepRef.step().title())
                .setAttribute("file-name", fileName)
                .setProperty("starter", playground.code())
                .setProperty("checks", playground.checks());
        addAttachListener(attach -> attach.getUI().getPage().addJsModule("/widgets/playground.js"));
    }

    /** The student's own, which saves what they type. */
    PlaygroundView(StepModel model, Playground playground) {
        this(model.stepRef(), playground, fileName(model.stepRef()));
        getElement().setAttribute("name", model.key()).setAttribute("limit", String.valueOf(Playground.MAX_LENGTH));
        DraftEvents.listen(this, ".cm-content", model, model::saveCode);
        getElement()
                .addEventListener(
                        "settle-spare",
                        event -> model.settleSpareCode(
                                event.getEventData().path(SPARE).asString(""),
                                event.getEventData().path(USE).asBoolean(false)))
                .addEventData(SPARE)
                .addEventData(USE);
        model.watch(progress -> {
            SavedCode saved = model.code();
            show(saved.code());
            getElement().setProperty("spare", saved.spare().orElse(""));
        });
    }

    /** Somebody's code, to be read and run but not changed. */
    public static PlaygroundView readOnly(StepRef stepRef, Playground playground, String author) {
        var view = new PlaygroundView(stepRef, playground, fileName(stepRef) + "-" + author);
        view.getElement().setAttribute("readonly", true);
        return view;
    }

    /** With none, it shows the lesson's own code. */
    public void show(Optional<String> code) {
        getElement().setProperty("saved", code.orElse(""));
    }

    private static String fileName(StepRef stepRef) {
        return stepRef.lesson().id() + "-" + stepRef.step().id();
    }
}
