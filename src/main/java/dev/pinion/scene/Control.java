package dev.pinion.scene;

import dev.pinion.formula.Formula;
import dev.pinion.formula.FormulaException;
import dev.pinion.formula.Numbers;
import dev.pinion.formula.Range;
import dev.pinion.geometry.Bounds;
import dev.pinion.geometry.Vec;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.kit.KitRules;
import dev.pinion.scene.kit.PlacedPart;
import dev.pinion.source.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A control, with the numbers of one variant. */
public sealed interface Control {
    String id();

    String label();

    Setting initial();

    /**
     * The setting that the control takes when offered this one. Students, solutions and replays all come through here.
     *
     * @throws RefusedException if it takes none
     */
    Setting accept(Setting offered);

    /** What the control keeps of a setting that was saved before an edit to the lesson, or on other numbers. */
    default Optional<Setting> keep(Setting saved) {
        try {
            return Optional.of(accept(saved));
        } catch (RefusedException noLongerTaken) {
            return Optional.empty();
        }
    }

    record Slider(String id, String label, double min, double max, double increment, String unit, Setting initial)
            implements Control {
        @Override
        public Setting accept(Setting offered) {
            // Rounding in an expression such as 0.4 * 4 must not push a value off the end.
            double slack = increment * 1e-6;
            if (!(offered instanceof Setting.Amount(double value) && value >= min - slack && value <= max + slack)) {
                throw new RefusedException(
                        "%s takes a number from %s to %s".formatted(label, Numbers.format(min), Numbers.format(max)));
            }
            long lastIncrement = (long) Math.floor((max - min + slack) / increment);
            return new Setting.Amount(
                    Numbers.stepped(min, increment, Math.min(Math.round((value - min) / increment), lastIncrement)));
        }
    }

    record Choice(String id, String label, List<String> options, Setting initial) implements Control {
        @Override
        public Setting accept(Setting offered) {
            if (offered instanceof Setting.Word(String word) && options.contains(word)) {
                return offered;
            }
            throw new RefusedException(label + " takes one of: " + String.join(", ", options));
        }
    }

    /**
     * On or off.
     *
     * @param hold true for a button that is on only while pressed
     * @param key a browser key code that works it too
     */
    record Switch(
            String id, String label, boolean hold, @Nullable String key, Setting initial) implements Control {
        @Override
        public Setting accept(Setting offered) {
            if (offered instanceof Setting.Flag) {
                return offered;
            }
            throw new RefusedException(label + " is either true or false");
        }
    }

    record Handle(String id, String label, Bounds within, Setting initial) implements Control {
        /** Metres. A page that clamps to the edge in floats may land this far outside. */
        private static final double SLACK = 1e-3;

        @Override
        public Setting accept(Setting offered) {
            if (offered instanceof Setting.Point(double x, double y)
                    && within.grown(SLACK).contains(new Vec(x, y))) {
                Vec inside = within.clamp(new Vec(x, y));
                return new Setting.Point(inside.x(), inside.y());
            }
            throw new RefusedException("%s takes a point with x from %s to %s and y from %s to %s"
                    .formatted(
                            label,
                            Numbers.format(within.left()),
                            Numbers.format(within.right()),
                            Numbers.format(within.bottom()),
                            Numbers.format(within.top())));
        }
    }

    /** Parts for the student to place. */
    record Kit(String id, String label, KitRules rules, Position position, Setting initial) implements Control {
        @Override
        public Setting accept(Setting offered) {
            if (!(offered instanceof Setting.Build(List<PlacedPart> parts))) {
                throw new RefusedException(label + " takes a list of parts");
            }
            rules.check(parts);
            return offered;
        }

        /** A build is too much work to lose over one part. */
        @Override
        public Optional<Setting> keep(Setting saved) {
            return saved instanceof Setting.Build(List<PlacedPart> parts)
                    ? Optional.of(new Setting.Build(rules.allowedPartOf(parts)))
                    : Optional.empty();
        }
    }

    /** A formula that the student types. Its answer is a secret: never send this record to a page. */
    record Typed(
            String id,
            String label,
            List<String> arguments,
            @Nullable Answer answer,
            Setting initial) implements Control {

        /** The right formula, with a range for every argument. */
        public record Answer(Formula formula, Map<String, Range> ranges) {}

        /** Throws a {@link FormulaException} with a message fit for the student. */
        public Formula read(String text) {
            return Formula.typed(text, arguments);
        }

        @Override
        public Setting accept(Setting offered) {
            if (!(offered instanceof Setting.Word(String text))) {
                throw new RefusedException(label + " takes a formula");
            }
            try {
                var unused = read(text);
                return offered;
            } catch (FormulaException mistake) {
                throw new RefusedException(String.valueOf(mistake.getMessage()), mistake);
            }
        }
    }
}
