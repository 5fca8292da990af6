package dev.pinion.ui.studio;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.DetachEvent;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.StyleSheet;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.StudioPreview;
import org.jspecify.annotations.Nullable;

/** A step's scene, to be built by dragging. All its edits are made to the text, in the browser: see studio/scene/element.ts. */
@Tag("pinion-scene-editor")
@StyleSheet("widgets/stage.css")
@StyleSheet("widgets/builder.css")
@StyleSheet("widgets/prose.css")
final class SceneEditor extends Component {
    private @Nullable StudioPreview shown;

    /** Closes the preview that it showed before. */
    void show(StudioPreview preview) {
        close();
        shown = preview;
        StepRef stepRef = preview.stepRef();
        getElement()
                .setAttribute("lesson", stepRef.lesson().id())
                .setAttribute("step", stepRef.step().id())
                .setAttribute("preview", stepRef.step().scene().isPresent() ? preview.id() : "");
    }

    @Override
    protected void onDetach(DetachEvent event) {
        close();
    }

    private void close() {
        if (shown != null) {
            shown.close();
            shown = null;
        }
    }
}
