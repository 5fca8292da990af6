package dev.pinion.ui.learn;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.dom.DomEvent;
import dev.pinion.scene.Setting;
import java.util.Map;
import java.util.Objects;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/**
 * A step's live scene, with its controls, readouts and goals. The element opens a socket of its own, so nothing but
 * the step's name passes through Vaadin.
 */
@Tag("pinion-stage")
@StyleSheet("widgets/stage.css")
// For KaTeX, which typesets a typed formula.
@StyleSheet("widgets/prose.css")
final class Stage extends Component {
    /** For the data of an event on any element of the step: the settings that its stage shows. */
    static final String SETTINGS = "element.closest('.step').querySelector('pinion-stage')?.settings ?? {}";

    /** Empty if the event brings none that can be read. */
    static Map<String, Setting> settingsIn(DomEvent event) {
        try {
            Map<String, Setting> settings = JsonMapper.shared()
                    .treeToValue(event.getEventData().path(SETTINGS), new TypeReference<Map<String, Setting>>() {});
            return Objects.requireNonNullElse(settings, Map.of());
        } catch (JacksonException malformed) {
            return Map.of();
        }
    }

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
