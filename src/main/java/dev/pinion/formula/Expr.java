package dev.pinion.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The syntax tree. An offset is where the node's name starts in the text. */
sealed interface Expr {
    /** The suffix is "deg", "pi" or empty. */
    record Literal(String digits, String suffix) implements Expr {
        double value() {
            double number = Double.parseDouble(digits);
            return switch (suffix) {
                case "deg" -> number / 180 * Math.PI;
                case "pi" -> number * Math.PI;
                default -> number;
            };
        }
    }

    /** A dotted name such as {@code a.spin} is one name. */
    record Name(String name, int offset) implements Expr {}

    /** The number e. Only students write it: in a lesson, e is a name like any other. */
    record Euler() implements Expr {}

    record Negate(Expr operand) implements Expr {}

    record Not(Expr operand) implements Expr {}

    record Binary(Operator operator, Expr left, Expr right) implements Expr {}

    record Call(String function, List<Expr> arguments, int offset) implements Expr {}

    /** A copy in which each node, from the leaves up, is what {@code change} makes of it. */
    default Expr map(UnaryOperator<Expr> change) {
        return change.apply(
                switch (this) {
                    case Negate(Expr operand) -> new Negate(operand.map(change));
                    case Not(Expr operand) -> new Not(operand.map(change));
                    case Binary(Operator operator, Expr left, Expr right) ->
                        new Binary(operator, left.map(change), right.map(change));
                    case Call(String function, List<Expr> arguments, int offset) ->
                        new Call(
                                function,
                                arguments.stream().map(each -> each.map(change)).toList(),
                                offset);
                    default -> this;
                });
    }

    /** This node and all below it. */
    default List<Expr> nodes() {
        List<Expr> nodes = new ArrayList<>(List.of(this));
        for (int i = 0; i < nodes.size(); i++) {
            switch (nodes.get(i)) {
                case Negate(Expr operand) -> nodes.add(operand);
                case Not(Expr operand) -> nodes.add(operand);
                case Binary binary -> nodes.addAll(List.of(binary.left(), binary.right()));
                case Call call -> nodes.addAll(call.arguments());
                default -> {}
            }
        }
        return nodes;
    }
}
