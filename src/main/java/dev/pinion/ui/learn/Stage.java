package dev.pinion.ui.learn;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.StyleSheet;

/**
 * A step's live scene, with its controls, readouts and goals. The element opens a socket of its own, so nothing but
 * the step's name passes through Vaadin.
 */
@Tag("pinion-stage")
@StyleSheet("widgets/stage.css")
// For KaTeX, which typesets a typed formula.
@StyleSheet("widgets/prose.css")
final class Stage extends Component {
    Stage(String lessonId, String stepId) {
        getElement().setAttribute("lesson", lessonId).setAttribute("step", stepId);
    }

    /** Runs a teacher's preview of the step, and not the published one. */
    void preview(String previewId, boolean autoplay) {
        getElement().setAttribute("preview", previewId).setAttribute("autoplay", autoplay);
    }

    /** Plays the scene's solution. The run refuses unless that help has been recorded first. */
    void showSolution() {
        getElement().executeJs("customElements.whenDefined('pinion-stage').then(() => this.showSolution())");
    }

    @Override
    protected void onAttach(AttachEvent event) {
        event.getUI().getPage().addJsModule("/widgets/stage.js");
    }
}
