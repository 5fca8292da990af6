package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import dev.pinion.report.StudentWork;
import dev.pinion.scene.Scene;
import dev.pinion.ui.ScenePicture;
import java.util.Map;
import java.util.Optional;

/** What a student has placed from a step's kit by now, whether or not they have played it. */
final class BuildPanel extends Section {
    private final Scene scene;
    private Optional<StudentWork.Build> shown = Optional.empty();

    BuildPanel(Scene scene) {
        this.scene = scene;
        addClassName("dash-panel");
        setVisible(false);
    }

    void show(Optional<StudentWork.Build> now) {
        if (now.equals(shown)) {
            return;
        }
        shown = now;
        removeAll();
        setVisible(now.isPresent());
        now.ifPresent(build -> {
            var picture = new ScenePicture(ScenePicture.still(scene, build.seed(), Map.of(build.kit(), build.parts())));
            picture.getElement().setAttribute("role", "img").setAttribute("aria-label", "The parts as they are placed");
            add(new H2("The build as it stands"), styled(picture, "work-build"));
        });
    }
}
