package dev.pinion.scene;

import java.util.List;
import java.util.function.DoubleSupplier;

/** What expressions can measure in a running world. Every name has been checked against the scene before it is asked. */
public interface Probes {
    List<String> TOTALS = List.of("energy", "px", "py", "angular");

    DoubleSupplier time();

    /** One of the properties that the part offers. */
    DoubleSupplier property(String part, String property);

    /** One of {@link #TOTALS}. */
    DoubleSupplier total(String quantity);

    DoubleSupplier touching(String first, String second);

    /** Always gives the one reading: for checking expressions, and for a run that could not be built. */
    static Probes idle(double reading) {
        return new Probes() {
            @Override
            public DoubleSupplier time() {
                return () -> 0;
            }

            @Override
            public DoubleSupplier property(String part, String property) {
                return () -> reading;
            }

            @Override
            public DoubleSupplier total(String quantity) {
                return () -> reading;
            }

            @Override
            public DoubleSupplier touching(String first, String second) {
                return () -> 0;
            }
        };
    }
}
