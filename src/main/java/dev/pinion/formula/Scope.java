package dev.pinion.formula;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the names in a formula stand for. Each is looked up once, as the formula is compiled. */
public interface Scope {
    /** An argument that is not compiled yet, because some functions take the name of a part rather than a number. */
    interface Argument {
        DoubleSupplier compile();

        /** The name, if the argument is nothing more than one. */
        Optional<String> name();
    }

    /** Thrown by a scope to say why a name cannot be used. The compiler adds the place. */
    final class NameException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public NameException(String message) {
            super(message);
        }

        /** Refuses a call unless it has the given number of arguments. */
        public static void unlessCount(int count, String function, List<?> arguments) {
            if (arguments.size() != count) {
                throw new NameException("'%s' takes %d argument%s, but has %d"
                        .formatted(function, count, count == 1 ? "" : "s", arguments.size()));
            }
        }
    }

    Optional<DoubleSupplier> value(String name);

    /** Known names, to suggest one in place of a misspelling. */
    Collection<String> names();

    default Optional<DoubleSupplier> call(String function, List<Argument> arguments) {
        return Optional.empty();
    }

    /** Called for each node compiled, so that a scope whose names expand into formulas can set a limit. */
    default void spend() {}

    /** A scope of fixed numbers. */
    static Scope of(Map<String, Double> values) {
        return new Scope() {
            @Override
            public Optional<DoubleSupplier> value(String name) {
                return Optional.ofNullable(values.get(name)).map(value -> () -> value);
            }

            @Override
            public Collection<String> names() {
                return values.keySet();
            }
        };
    }

    /** This scope with more names, which hide any of its own. They are compiled anew at each use. */
    default Scope with(Map<String, Supplier<DoubleSupplier>> locals) {
        Scope outer = this;
        return new Scope() {
            @Override
            public Optional<DoubleSupplier> value(String name) {
                Supplier<DoubleSupplier> local = locals.get(name);
                return local == null ? outer.value(name) : Optional.of(local.get());
            }

            @Override
            public Collection<String> names() {
                return Stream.concat(locals.keySet().stream(), outer.names().stream())
                        .toList();
            }

            @Override
            public Optional<DoubleSupplier> call(String function, List<Argument> arguments) {
                return outer.call(function, arguments);
            }

            @Override
            public void spend() {
                outer.spend();
            }
        };
    }
}
