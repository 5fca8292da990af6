package dev.pinion.formula;

import dev.pinion.source.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Turns a syntax tree into closures over doubles, so that evaluating looks up no name and allocates nothing. */
record Compiler(Origin origin, Scope scope) {
    DoubleSupplier compile(Expr expr) {
        scope.spend();
        return switch (expr) {
            case Expr.Literal literal -> constant(literal.value());
            case Expr.Euler() -> constant(Math.E);
            case Expr.Name name -> placed(name.offset(), () -> value(name.name()));
            case Expr.Call call -> placed(call.offset(), () -> call(call));
            case Expr.Binary binary -> binary.operator().apply(compile(binary.left()), compile(binary.right()));
            case Expr.Negate negate -> {
                DoubleSupplier operand = compile(negate.operand());
                yield () -> -operand.getAsDouble();
            }
            case Expr.Not not -> {
                DoubleSupplier operand = compile(not.operand());
                yield () -> Truth.of(!Truth.holds(operand));
            }
        };
    }

    private DoubleSupplier placed(int offset, Supplier<DoubleSupplier> lookUp) {
        try {
            return lookUp.get();
        } catch (Scope.NameException mistake) {
            throw origin.error(offset, String.valueOf(mistake.getMessage()));
        }
    }

    private DoubleSupplier value(String name) {
        Double constant = Builtins.CONSTANTS.get(name);
        if (constant != null) {
            return constant(constant);
        }
        return scope.value(name)
                .orElseThrow(() -> new Scope.NameException(
                        Builtins.FUNCTIONS.contains(name)
                                ? "'" + name + "' is a function; write " + name + "(...)"
                                : "unknown name '" + name + "'" + Suggestions.advice(name, scope.names())));
    }

    private DoubleSupplier call(Expr.Call call) {
        String name = call.function();
        if (Builtins.FUNCTIONS.contains(name)) {
            return Builtins.call(
                    name, call.arguments().stream().map(this::compile).toList());
        }
        return scope.call(name, call.arguments().stream().map(this::argument).toList())
                .orElseThrow(() -> new Scope.NameException(unknownFunction(name)));
    }

    private String unknownFunction(String name) {
        if (scope.names().contains(name) || Builtins.CONSTANTS.containsKey(name)) {
            return "'" + name + "' is not a function; write " + name + " * (...) to multiply";
        }
        List<String> known = Stream.concat(Builtins.FUNCTIONS.stream(), scope.names().stream())
                .toList();
        return "unknown function '" + name + "'" + Suggestions.advice(name, known);
    }

    private Scope.Argument argument(Expr expr) {
        return new Scope.Argument() {
            @Override
            public DoubleSupplier compile() {
                return Compiler.this.compile(expr);
            }

            @Override
            public Optional<String> name() {
                return expr instanceof Expr.Name name ? Optional.of(name.name()) : Optional.empty();
            }
        };
    }

    private static DoubleSupplier constant(double value) {
        return () -> value;
    }
}
