package dev.pinion.scene.part;

import dev.pinion.formula.Formula;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One expression in a scene, with what a reader must know to check it.
 *
 * @param locals names that exist only in this field, such as a curve's {@code s}
 * @param quantity set if the value has limits
 */
public record ExpressionUse(
        Formula formula,
        Timing timing,
        List<String> locals,
        @Nullable Quantity quantity) {
    public enum Timing {
        /** Read once, before anything moves. A control that feeds it restarts the run. */
        SETUP,
        /** Read when something happens, so it may look at the run. A control that feeds it restarts the run. */
        EVENT,
        /** Read at every substep. */
        LIVE
    }
}
