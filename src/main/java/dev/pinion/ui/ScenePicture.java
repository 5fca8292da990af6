package dev.pinion.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import dev.pinion.geometry.Bounds;
import dev.pinion.physics.PartDrawing;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** The opening moment of a scene, which picture.ts draws. */
@Tag("pinion-picture")
public final class ScenePicture extends Component {
    /** Takes what {@link #still} gives. */
    public ScenePicture(String still) {
        getElement().setAttribute("still", still);
        addAttachListener(attach -> attach.getUI().getPage().addJsModule("/widgets/picture.js"));
    }

    public static String still(Scene scene, long seed, Map<String, Setting> settings) {
        var simulation = new Simulation(scene, seed, settings);
        List<PartDrawing> partDrawings = simulation.partDrawings();
        float[] frame = new float[simulation.channels()];
        simulation.sample(frame, false);
        Bounds view = scene.view(scene.variant(seed));
        return JsonMapper.shared()
                .writeValueAsString(Map.of(
                        "view", List.of(view.left(), view.bottom(), view.right(), view.top()),
                        "partDrawings", partDrawings,
                        "channels",
                                IntStream.range(0, frame.length)
                                        .<@Nullable Float>mapToObj(i -> Float.isFinite(frame[i]) ? frame[i] : null)
                                        .toList()));
    }
}
