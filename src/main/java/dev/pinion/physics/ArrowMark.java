package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.scene.part.Arrow;
import dev.pinion.scene.part.Part;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Only drawn, so its numbers are not held to limits: an arrow with no value is simply not shown. */
final class ArrowMark extends Mechanism {
    private final Arrow arrow;
    private List<DoubleSupplier> numbers = List.of();

    ArrowMark(Part part, Arrow arrow, Rig rig) {
        super(part, rig);
        this.arrow = arrow;
    }

    @Override
    void connect(Scope running) {
        numbers = Stream.of(
                        arrow.at().x(),
                        arrow.at().y(),
                        arrow.vector().x(),
                        arrow.vector().y())
                .map(quantity -> quantity.formula().compile(running))
                .toList();
    }

    @Override
    void describe(Sketch sketch) {
        sketch.with("head", arrow.head().holds(rig.setup));
    }

    @Override
    int channels() {
        return numbers.size();
    }

    @Override
    void sample(Channels out) {
        numbers.forEach(number -> out.put(number.getAsDouble()));
    }
}
