package dev.pinion.formula;

import dev.pinion.formula.Lexer.Kind;
import dev.pinion.formula.Lexer.Token;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads maths as it is printed: products without a sign, {@code |x|}, {@code sin x} and {@code sin^2(x)}. Print leaves some
 * grouping to the eye, as in {@code 1/2a}. There it quotes both readings, and takes neither.
 */
final class TypedParser extends Parser {
    /** JavaScript rounds -2.5 to -2. */
    static final String ROUND_HALF_UP = "Math.round";

    private static final Set<String> INVERTIBLE = Set.of("sin", "cos", "tan");
    private static final Pattern WHOLE_POWER = Pattern.compile("[-+^*( ]++\\d++[); ]*+");
    private static final Expr MINUS_ONE = new Expr.Negate(new Expr.Literal("1", ""));

    /** While it is true, a bar that follows an operand closes, and does not begin a factor. */
    private boolean withinBars;

    private TypedParser(Origin origin, List<Token> tokens) {
        super(origin, tokens);
    }

    static Expr parse(Origin origin, Collection<String> variables) {
        requireReadable(origin);
        return new TypedParser(origin, TypedLexer.tokens(origin, new KnownNames(variables))).whole();
    }

    @Override
    @Nullable
    Operator nextOperator() {
        return factorFollows() ? Operator.TIMES : super.nextOperator();
    }

    /** A number is no such factor: {@code x 2} is as likely a power, and {@code 1 20} a slip. */
    private boolean factorFollows() {
        return switch (peek().kind()) {
            case NAME, FUNCTION, EULER -> true;
            case SYMBOL -> peek().is("(") || (peek().is("|") && !withinBars);
            case NUMBER, END -> false;
        };
    }

    @Override
    void checkEnd(Expr.Binary binary, int leftStart, int rightStart) {
        if (!factorFollows()) {
            return;
        }
        if (binary.operator() == Operator.DIVIDE || (binary.operator() == Operator.POWER && !ends(binary))) {
            throw twoReadings("(%1$s%2$s)%3$s or %1$s(%2$s%3$s)", leftStart, rightStart);
        }
    }

    /** Whether a power plainly ends here. That of {@code r^2h} does; those of {@code e^2x} and {@code 2^nx} may go on. */
    private boolean ends(Expr.Binary power) {
        boolean growth = power.left() instanceof Expr.Euler || power.left() instanceof Expr.Literal;
        return previous().is(")") || (previous().kind() == Kind.NUMBER && (!growth || spaceFollows()));
    }

    @Override
    Expr operand() {
        Token token = peek();
        if (token.kind() == Kind.NUMBER && ahead(1).kind() == Kind.EULER) {
            refuseStandardForm(token);
        }
        return switch (token.kind()) {
            case NAME -> new Expr.Name(advance().text(), token.offset());
            case EULER -> {
                advance();
                yield new Expr.Euler();
            }
            case FUNCTION -> function();
            default -> token.is("|") ? absolute() : super.operand();
        };
    }

    /** A calculator's 2.5e-2, typed with a space or a caret, must not pass for a multiple of 2.718. */
    private void refuseStandardForm(Token number) {
        String rest = NormalizedText.of(origin.text().substring(ahead(2).offset()));
        if (!ahead(2).is("^") || WHOLE_POWER.matcher(rest).matches()) {
            throw origin.ambiguity(
                    number.offset(),
                    "this e could be a power of ten or the number 2.718; write %1$s*10^… or %1$s*e"
                            .formatted(number.text()));
        }
    }

    private Expr absolute() {
        Token opening = advance();
        boolean before = withinBars;
        withinBars = true;
        Expr inner = nested(0);
        withinBars = before;
        if (!take("|")) {
            throw peek().kind() == Kind.END ? origin.error(opening.offset(), "this '|' is never closed") : unexpected();
        }
        return new Expr.Call("abs", List.of(inner), opening.offset());
    }

    @Override
    Expr withinBrackets() {
        boolean before = withinBars;
        withinBars = false;
        Expr inner = super.withinBrackets();
        withinBars = before;
        return inner;
    }

    private Expr function() {
        int start = position();
        Token name = advance();
        Expr power = take("^") ? nested(Operator.SIGN) : null;
        Expr.Call call = peek().is("(") ? call(name) : withoutBrackets(name, start);
        if (MINUS_ONE.equals(power)) {
            if (!INVERTIBLE.contains(name.text())) {
                throw origin.ambiguity(name.offset(), "write 1/" + name.text() + "(…), or name the inverse function");
            }
            return new Expr.Call("a" + name.text(), call.arguments(), name.offset());
        }
        return power == null ? translated(call) : new Expr.Binary(Operator.POWER, translated(call), power);
    }

    private Expr translated(Expr.Call call) {
        List<Expr> arguments = call.arguments();
        try {
            if (call.function().equals("pow")) {
                Scope.NameException.unlessCount(2, "pow", arguments);
                return new Expr.Binary(Operator.POWER, arguments.getFirst(), arguments.getLast());
            }
            if (call.function().equals(ROUND_HALF_UP)) {
                Scope.NameException.unlessCount(1, ROUND_HALF_UP, arguments);
                Expr raised = new Expr.Binary(Operator.PLUS, arguments.getFirst(), new Expr.Literal("0.5", ""));
                return new Expr.Call("floor", List.of(raised), call.offset());
            }
            return call;
        } catch (Scope.NameException miscounted) {
            throw origin.error(call.offset(), String.valueOf(miscounted.getMessage()));
        }
    }

    /** The argument is one name or number, or as in {@code sin 2x}, a multiple of one name. */
    private Expr.Call withoutBrackets(Token name, int start) {
        boolean startsOperand =
                peek().kind() == Kind.SYMBOL ? peek().is("-") || peek().is("|") : peek().kind() != Kind.END;
        if (!startsOperand || !Builtins.takesOne(name.text())) {
            throw origin.error(name.offset(), "'%1$s' is a function; write %1$s(...)".formatted(name.text()));
        }
        int argumentStart = position();
        boolean root = name.text().equals("sqrt");
        boolean negative = take("-");
        Expr argument = deeper(this::operand);
        boolean number = argument instanceof Expr.Literal && !isDegrees(argument);
        if (number && !root && peek().kind() == Kind.NAME && !spaceFollows()) {
            argument = new Expr.Binary(Operator.TIMES, argument, operand());
            number = false;
        }
        if (argumentMayGoOn(root, number, isDegrees(argument))) {
            throw twoReadings("%1$s(%2$s)%3$s or %1$s(%2$s%3$s)", start, argumentStart);
        }
        return new Expr.Call(name.text(), List.of(negative ? new Expr.Negate(argument) : argument), name.offset());
    }

    private static boolean isDegrees(Expr argument) {
        return argument instanceof Expr.Literal literal && literal.suffix().equals("deg");
    }

    /** Another function ends it, as in {@code sin x cos y}, unless it could be under the same root. */
    private boolean argumentMayGoOn(boolean root, boolean number, boolean degrees) {
        if (peek().is("/")) {
            // √2/2 is plain, but sin x/2 is not.
            return ahead(1).kind() != Kind.FUNCTION && !(root && number);
        }
        if (peek().is("*")) {
            // A space ends cos a * v, but not sin 2 * x. Nothing ends sin w*t or √2*g*h.
            return ahead(1).kind() != Kind.FUNCTION && !degrees && (!spaceFollows() || (number && !root));
        }
        return peek().is("^") || (factorFollows() && (root || peek().kind() != Kind.FUNCTION));
    }

    /** The pattern gets what lies before the doubtful part, the doubtful part, and what may or may not belong to it. */
    private FormulaException twoReadings(String pattern, int start, int doubtful) {
        int rest = position();
        if (!factorFollows()) {
            advance();
        }
        do {
            nested(Operator.SIGN);
        } while (factorFollows());
        String readings = pattern.formatted(
                typed(start, doubtful).strip(),
                typed(doubtful, rest).strip(),
                (typed(doubtful, rest).endsWith(" ") ? " " : "")
                        + typed(rest, position()).strip());
        return origin.ambiguity(token(rest).offset(), "this could mean " + readings + "; add brackets to say which");
    }

    private String typed(int from, int to) {
        return origin.text().substring(token(from).offset(), token(to).offset());
    }

    private boolean spaceFollows() {
        return NormalizedText.of(typed(position() - 1, position())).endsWith(" ");
    }

    private Token previous() {
        return ahead(-1);
    }

    private Token ahead(int count) {
        return token(position() + count);
    }
}
