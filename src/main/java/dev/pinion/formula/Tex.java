package dev.pinion.formula;

import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Typesets a syntax tree, so that a student sees how their formula was understood. */
final class Tex {
    private static final int ATOM = 9;
    private static final Set<String> GREEK = Greek.LETTERS.keySet();
    /** wA, x1, theta_in: a letter with a subscript. */
    private static final Pattern SUBSCRIPTED =
            Pattern.compile("(" + String.join("|", new TreeSet<>(GREEK)) + "|\\p{L})(?:_(\\w+)|([A-Z\\d]\\w*))");

    private Tex() {}

    static String of(Expr expr) {
        return switch (expr) {
            case Expr.Literal literal -> literal(literal);
            case Expr.Euler() -> "\\mathrm{e}";
            case Expr.Name name -> name(name.name());
            case Expr.Negate negate -> "-" + following(negate.operand(), Operator.TIMES.precedence);
            case Expr.Not not -> "\\text{not }" + bound(not.operand(), Operator.NOT);
            case Expr.Binary binary -> binary(binary);
            case Expr.Call call -> call(call);
        };
    }

    private static String literal(Expr.Literal literal) {
        String digits = literal.digits().replaceFirst("[eE]\\+?(.*)", " \\\\times 10^{$1}");
        return switch (literal.suffix()) {
            case "deg" -> "{" + digits + "}^\\circ";
            case "pi" -> digits + "\\pi";
            default -> digits;
        };
    }

    private static String name(String name) {
        Matcher parts = SUBSCRIPTED.matcher(name);
        if (parts.matches()) {
            return name(parts.group(1)) + "_{" + name(Objects.requireNonNullElse(parts.group(2), parts.group(3))) + "}";
        }
        if (GREEK.contains(name)) {
            return "\\" + name;
        }
        return name.matches("\\p{L}|\\d+") ? name : "\\mathit{" + name.replace("_", "\\_") + "}";
    }

    private static String binary(Expr.Binary binary) {
        Operator operator = binary.operator();
        return switch (operator) {
            case DIVIDE -> "\\frac{" + of(binary.left()) + "}{" + of(binary.right()) + "}";
            case POWER -> "{" + bound(binary.left(), ATOM) + "}^{" + of(binary.right()) + "}";
            default ->
                bound(binary.left(), operator.precedence + (operator.precedence == Operator.COMPARISON ? 1 : 0)) + " "
                        + operator.tex + " " + following(binary.right(), operator.precedence + 1);
        };
    }

    private static String call(Expr.Call call) {
        String arguments = call.arguments().stream().map(Tex::of).collect(Collectors.joining(", "));
        return switch (call.function()) {
            case "sqrt" -> "\\sqrt{" + arguments + "}";
            case "abs" -> "\\left|" + arguments + "\\right|";
            default -> "\\operatorname{" + call.function().replace("_", "\\_") + "}" + bracketed(arguments);
        };
    }

    /** An operand that comes after an operator, where a bare minus sign would read badly. */
    private static String following(Expr expr, int least) {
        String tex = bound(expr, least);
        return tex.startsWith("-") && least > Operator.PLUS.precedence ? bracketed(tex) : tex;
    }

    private static String bound(Expr expr, int least) {
        return precedence(expr) < least ? bracketed(of(expr)) : of(expr);
    }

    private static int precedence(Expr expr) {
        return switch (expr) {
            case Expr.Binary binary ->
                binary.operator() == Operator.DIVIDE ? Operator.SIGN : binary.operator().precedence;
            case Expr.Negate ignored -> Operator.SIGN;
            case Expr.Not ignored -> Operator.NOT;
            case Expr.Literal literal -> literal(literal).contains("\\") ? Operator.SIGN : ATOM;
            default -> ATOM;
        };
    }

    private static String bracketed(String tex) {
        return "\\left(" + tex + "\\right)";
    }
}
