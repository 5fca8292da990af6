package dev.pinion.formula;

import dev.pinion.formula.Lexer.Kind;
import dev.pinion.formula.Lexer.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds the syntax tree of a lesson's expression by precedence climbing. */
sealed class Parser permits TypedParser {
    private static final int MAX_LENGTH = 1_000;
    private static final int MAX_DEPTH = 50;

    final Origin origin;
    private final List<Token> tokens;
    private int next;
    private int depth;

    Parser(Origin origin, List<Token> tokens) {
        this.origin = origin;
        this.tokens = tokens;
    }

    static Expr parse(Origin origin) {
        requireReadable(origin);
        return new Parser(origin, Lexer.tokens(origin)).whole();
    }

    static void requireReadable(Origin origin) {
        if (origin.text().length() > MAX_LENGTH) {
            throw origin.error(0, "a formula may have at most 1,000 characters");
        }
        if (origin.text().isBlank()) {
            throw origin.error(0, "the formula is empty");
        }
    }

    final Expr whole() {
        Expr whole = expression(0);
        if (peek().kind() != Kind.END) {
            throw unexpected();
        }
        return whole;
    }

    /** Reads on while the operators bind at least as tightly as {@code least}. */
    private Expr expression(int least) {
        int start = next;
        Expr left = operand();
        boolean compared = false;
        while (true) {
            Operator operator = nextOperator();
            if (operator == null || operator.precedence < least) {
                return left;
            }
            if (compared && operator.precedence == Operator.COMPARISON) {
                throw origin.error(peek().offset(), "comparisons cannot be chained; write a < b and b < c");
            }
            compared = operator.precedence == Operator.COMPARISON;
            take(operator.symbol);
            int rightStart = next;
            Expr right = operator == Operator.POWER ? nested(Operator.SIGN) : expression(operator.precedence + 1);
            var binary = new Expr.Binary(operator, left, right);
            checkEnd(binary, start, rightStart);
            left = binary;
        }
    }

    @Nullable
    Operator nextOperator() {
        return peek().kind() == Kind.SYMBOL ? Operator.of(peek().text()).orElse(null) : null;
    }

    /** Called after each right operand, with the positions of the tokens at which the two operands start. */
    void checkEnd(Expr.Binary binary, int leftStart, int rightStart) {}

    final Expr nested(int least) {
        return deeper(() -> expression(least));
    }

    final Expr deeper(Supplier<Expr> read) {
        if (++depth > MAX_DEPTH) {
            throw origin.error(peek().offset(), "a formula may be nested at most " + MAX_DEPTH + " levels deep");
        }
        Expr inner = read.get();
        depth--;
        return inner;
    }

    Expr operand() {
        Token token = advance();
        return switch (token.kind()) {
            case NUMBER -> number(token.text());
            case NAME, FUNCTION, EULER -> peek().is("(") ? call(token) : new Expr.Name(token.text(), token.offset());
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
        Expr inner = withinBrackets();
        close(opening);
        return inner;
    }

    Expr withinBrackets() {
        return nested(0);
    }

    final Expr.Call call(Token name) {
        Token opening = advance();
        List<Expr> arguments = new ArrayList<>();
        if (!peek().is(")")) {
            do {
                arguments.add(withinBrackets());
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

    final FormulaException unexpected() {
        Token token = peek();
        String message = switch (token.text()) {
            case ")" -> "this ')' closes nothing";
            case "," -> "a comma belongs only between a function's arguments; write decimals with a point";
            default -> "an operator is missing before '" + token.text() + "'; write * to multiply";
        };
        return origin.error(token.offset(), message);
    }

    final boolean take(String symbol) {
        boolean found = peek().is(symbol);
        next += found ? 1 : 0;
        return found;
    }

    final Token advance() {
        return token(next++);
    }

    final Token peek() {
        return token(next);
    }

    /** Past the end, every token is the end. */
    final Token token(int position) {
        return tokens.get(Math.min(position, tokens.size() - 1));
    }

    final int position() {
        return next;
    }
}
