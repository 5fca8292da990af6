package dev.pinion.formula;

import dev.pinion.formula.Lexer.Kind;
import dev.pinion.formula.Lexer.Token;
import java.util.ArrayList;
import java.util.List;

/** Builds the syntax tree by precedence climbing. */
final class Parser {
    private static final int MAX_LENGTH = 1_000;
    private static final int MAX_DEPTH = 50;

    private final Origin origin;
    private final List<Token> tokens;
    private int next;
    private int depth;

    private Parser(Origin origin) {
        this.origin = origin;
        this.tokens = Lexer.tokens(origin);
    }

    static Expr parse(Origin origin) {
        if (origin.text().length() > MAX_LENGTH) {
            throw origin.error(0, "a formula may have at most 1,000 characters");
        }
        if (origin.text().isBlank()) {
            throw origin.error(0, "the formula is empty");
        }
        Parser parser = new Parser(origin);
        Expr whole = parser.expression(0);
        if (parser.peek().kind() != Kind.END) {
            throw parser.unexpected();
        }
        return whole;
    }

    /** Reads on while the operators bind at least as tightly as {@code least}. */
    private Expr expression(int least) {
        Expr left = operand();
        boolean compared = false;
        while (true) {
            Operator operator =
                    peek().kind() == Kind.SYMBOL ? Operator.of(peek().text()).orElse(null) : null;
            if (operator == null || operator.precedence < least) {
                return left;
            }
            if (compared && operator.precedence == Operator.COMPARISON) {
                throw origin.error(peek().offset(), "comparisons cannot be chained; write a < b and b < c");
            }
            compared = operator.precedence == Operator.COMPARISON;
            next++;
            Expr right = operator == Operator.POWER ? nested(Operator.SIGN) : expression(operator.precedence + 1);
            left = new Expr.Binary(operator, left, right);
        }
    }

    private Expr nested(int least) {
        if (++depth > MAX_DEPTH) {
            throw origin.error(peek().offset(), "a formula may be nested at most " + MAX_DEPTH + " levels deep");
        }
        Expr inner = expression(least);
        depth--;
        return inner;
    }

    private Expr operand() {
        Token token = tokens.get(next++);
        return switch (token.kind()) {
            case NUMBER -> number(token.text());
            case NAME -> peek().is("(") ? call(token) : new Expr.Name(token.text(), token.offset());
            case END -> throw origin.error(token.offset(), "the formula ends where a number or a name should follow");
            case SYMBOL ->
                switch (token.text()) {
                    case "-" -> new Expr.Negate(nested(Operator.SIGN));
                    case "+" -> nested(Operator.SIGN);
                    case "not" -> new Expr.Not(nested(Operator.NOT));
                    case "(" -> bracketed(token);
                    default ->
                        throw origin.error(token.offset(), "expected a number or a name before '" + token.text() + "'");
                };
        };
    }

    private Expr number(String text) {
        String digits = text.replaceFirst("(deg|pi)$", "");
        String suffix = text.substring(digits.length());
        if (suffix.equals("pi") && take("^")) {
            // As on paper, 4pi^2 squares only pi.
            Expr power = new Expr.Binary(Operator.POWER, new Expr.Name("pi", 0), nested(Operator.SIGN));
            return new Expr.Binary(Operator.TIMES, new Expr.Literal(digits, ""), power);
        }
        return new Expr.Literal(digits, suffix);
    }

    private Expr bracketed(Token opening) {
        Expr inner = nested(0);
        close(opening);
        return inner;
    }

    private Expr call(Token name) {
        Token opening = tokens.get(next++);
        List<Expr> arguments = new ArrayList<>();
        if (!peek().is(")")) {
            do {
                arguments.add(nested(0));
            } while (take(","));
        }
        close(opening);
        return new Expr.Call(name.text(), List.copyOf(arguments), name.offset());
    }

    private void close(Token opening) {
        if (peek().kind() == Kind.END) {
            throw origin.error(opening.offset(), "this '(' is never closed");
        }
        if (!take(")")) {
            throw unexpected();
        }
    }

    private FormulaException unexpected() {
        Token token = peek();
        String message = switch (token.text()) {
            case ")" -> "this ')' closes nothing";
            case "," -> "a comma belongs only between a function's arguments; write decimals with a point";
            default -> "an operator is missing before '" + token.text() + "'; write * to multiply";
        };
        return origin.error(token.offset(), message);
    }

    private boolean take(String symbol) {
        boolean found = peek().is(symbol);
        next += found ? 1 : 0;
        return found;
    }

    private Token peek() {
        return tokens.get(next);
    }
}
