package dev.pinion.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;

/** The functions that look back over a run: {@code initial}, {@code peak}, {@code ever}, {@code count}, {@code when}. */
public final class History {
    public static final List<String> FUNCTIONS = List.of("initial", "peak", "ever", "count", "when");

    // Inner calls are compiled first, so in peak(count(c)) the count is brought up to date before the peak.
    private final List<Memory> memories = new ArrayList<>();
    private int observed;

    /** Compiles a call to one of {@link #FUNCTIONS}. Each call has a memory of its own. */
    public DoubleSupplier call(String function, List<Scope.Argument> arguments) {
        Scope.NameException.unlessCount(function.equals("when") ? 2 : 1, function, arguments);
        DoubleSupplier x = arguments.getFirst().compile();
        Memory memory = switch (function) {
            case "initial" -> new Memory(Double.NaN, once(x));
            case "peak" -> new Memory(Double.NaN, peak -> larger(peak, x.getAsDouble()));
            case "ever" -> new Memory(0, ever -> Truth.of(ever > 0 || Truth.holds(x)));
            case "count" -> new Memory(0, onRise(x, count -> count + 1));
            default -> {
                DoubleSupplier value = arguments.getLast().compile();
                yield new Memory(Double.NaN, onRise(x, last -> value.getAsDouble()));
            }
        };
        memories.add(memory);
        return () -> memory.value;
    }

    /** Takes note of the present. Call at the end of each tick. */
    public void observe() {
        observed = 0;
        catchUp();
    }

    /** Gives calls that were compiled since the last look their first. */
    public void catchUp() {
        while (observed < memories.size()) {
            Memory memory = memories.get(observed++);
            memory.value = memory.update.applyAsDouble(memory.value);
        }
    }

    private static double larger(double peak, double now) {
        return now > peak || Double.isNaN(peak) ? now : peak;
    }

    private static DoubleUnaryOperator once(DoubleSupplier x) {
        return onRise(() -> 1, unset -> x.getAsDouble());
    }

    private static DoubleUnaryOperator onRise(DoubleSupplier condition, DoubleUnaryOperator change) {
        Trigger trigger = new Trigger(condition);
        return value -> trigger.fires() ? change.applyAsDouble(value) : value;
    }

    private static final class Memory {
        private final DoubleUnaryOperator update;
        private double value;

        Memory(double value, DoubleUnaryOperator update) {
            this.value = value;
            this.update = update;
        }
    }
}
