package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.scene.part.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A running scene as a page draws it: figures that are sent once, and samples of their channels. */
public final class Portrait {
    private static final int CONTACTS_SHOWN = 12;

    private final Rig rig;
    private final List<Mechanism> drawn;
    private final boolean contacts;
    private final int channels;

    Portrait(Rig rig) {
        this.rig = rig;
        this.drawn = rig.inWrittenOrder();
        this.contacts = rig.solids.stream().anyMatch(solid -> !solid.anchored());
        this.channels = drawn.stream().mapToInt(Mechanism::channels).sum() + (contacts ? 2 * CONTACTS_SHOWN : 0);
    }

    /** In the order in which the scene lists its parts. A last one, {@code contacts}, is for that overlay. */
    public List<Figure> figures() {
        List<Figure> figures = new ArrayList<>(drawn.stream().map(this::figure).toList());
        if (contacts) {
            figures.add(new Figure("#contacts", "contacts", Map.of(), 2 * CONTACTS_SHOWN));
        }
        return List.copyOf(figures);
    }

    /** How many the figures have between them. Unlike {@link #figures}, it is cheap enough for every frame. */
    public int channels() {
        return channels;
    }

    /** Writes the channels of every figure, in order. */
    public void sample(float[] values, boolean detail) {
        Channels out = new Channels(values, detail);
        drawn.forEach(mechanism -> mechanism.sample(out));
        if (contacts) {
            List<Vec> points =
                    detail ? rig.touches.points().stream().limit(CONTACTS_SHOWN).toList() : List.of();
            points.forEach(out::put);
            out.blank(2 * (CONTACTS_SHOWN - points.size()));
        }
    }

    private Figure figure(Mechanism mechanism) {
        Part part = mechanism.part;
        Sketch sketch = new Sketch().with("visible", part.look().visible().holds(rig.setup));
        if (part.look().label() != null) {
            sketch.with("label", rig.setup.variant().fill(part.look().label()));
        }
        if (part.look().color() != null) {
            sketch.with("color", part.look().color().value(rig.setup));
        }
        mechanism.describe(sketch);
        return new Figure(part.id(), part.type().word(), sketch.shape(), mechanism.channels());
    }
}
