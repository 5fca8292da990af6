package dev.pinion.physics;

import dev.pinion.geometry.Vec;
import dev.pinion.physics.contact.ContactPoint;
import dev.pinion.scene.part.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A running scene as a page draws it: part drawings that are sent once, and samples of their channels. */
public final class SceneDrawing {
    private static final int CONTACTS_SHOWN = 12;

    private final WorldContext context;
    private final List<RunningPart> drawn;
    private final boolean contacts;
    private final FreeBodyDiagram forces;
    private final int channels;

    SceneDrawing(WorldContext context) {
        this.context = context;
        this.drawn = context.inWrittenOrder();
        this.contacts = context.bodies.stream().anyMatch(body -> !body.anchored());
        this.forces = new FreeBodyDiagram(context);
        this.channels = forces.channels()
                + drawn.stream().mapToInt(RunningPart::channels).sum()
                + (contacts ? 2 * CONTACTS_SHOWN : 0);
    }

    /** In the order in which the scene lists its parts. The last two, {@code contacts} and {@code forces}, are for overlays. */
    public List<PartDrawing> partDrawings() {
        List<PartDrawing> partDrawings =
                new ArrayList<>(drawn.stream().map(this::partDrawing).toList());
        if (contacts) {
            partDrawings.add(new PartDrawing("#contacts", "contacts", Map.of(), 2 * CONTACTS_SHOWN));
        }
        if (forces.channels() > 0) {
            partDrawings.add(new PartDrawing("#forces", "forces", Map.of(), forces.channels()));
        }
        return List.copyOf(partDrawings);
    }

    /** How many the part drawings have between them. Unlike {@link #partDrawings}, it is cheap enough for every frame. */
    public int channels() {
        return channels;
    }

    /** Writes the channels of every part drawing, in order. */
    public void sample(float[] values, boolean detail) {
        PartStateWriter out = new PartStateWriter(values, detail);
        drawn.forEach(running -> running.sample(out));
        if (contacts) {
            List<Vec> points = detail
                    ? context.contacts.points().stream()
                            .filter(point -> point.gap < ContactPoint.TOUCHING)
                            .map(point -> point.point)
                            .limit(CONTACTS_SHOWN)
                            .toList()
                    : List.of();
            points.forEach(out::put);
            out.blank(2 * (CONTACTS_SHOWN - points.size()));
        }
        forces.sample(out);
    }

    private PartDrawing partDrawing(RunningPart running) {
        Part part = running.part;
        PartDrawingBuilder drawing =
                new PartDrawingBuilder().with("visible", part.look().visible().holds(context.setup));
        if (part.look().label() != null) {
            drawing.with("label", context.setup.variant().fill(part.look().label()));
        }
        if (part.look().color() != null) {
            drawing.with("color", part.look().color().value(context.setup));
        }
        running.describe(drawing);
        return new PartDrawing(part.id(), part.type().word(), drawing.shape(), running.channels());
    }
}
