package dev.pinion.physics;

import dev.pinion.formula.Scope;
import dev.pinion.scene.part.Arrow;
import dev.pinion.scene.part.Part;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Only drawn, so its numbers are not held to limits: an arrow with no value is simply not shown. */
final class VectorArrow extends RunningPart {
    private final Arrow arrow;
    private List<DoubleSupplier> numbers = List.of();

    VectorArrow(Part part, Arrow arrow, WorldContext context) {
        super(part, context);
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
    void describe(PartDrawingBuilder drawing) {
        drawing.with("head", arrow.head().holds(context.setup));
    }

    @Override
    int channels() {
        return numbers.size();
    }

    @Override
    void sample(PartStateWriter out) {
        numbers.forEach(number -> out.put(number.getAsDouble()));
    }
}
