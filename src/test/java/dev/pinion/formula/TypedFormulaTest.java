package dev.pinion.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedFormulaTest {
    private static Map<String, Range> ranges(String variables) {
        return List.of(variables.split(" ")).stream()
                .collect(Collectors.toMap(name -> name, name -> new Range(0.2, 0.9)));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            k => 4k => 4 * k
            m g h => mgh => m * g * h
            m g h => mg(h+1) => m * g * (h + 1)
            m g h => m g => m * g
            m g h => m x g x h => m * g * h
            m v => ½mv² => m * v^2 / 2
            m v => (1/2)mv^2 => m * v^2 / 2
            m v => -mv^2/2 => -m * v^2 / 2
            u v => (u+1)(v-1) => (u + 1) * (v - 1)
            u v => 2[u + v] => 2 * (u + v)
            r h => 2πr^2h => 2 * pi * r^2 * h
            r h => 4pi^2r => 4 * pi^2 * r
            p0 p1 => 3p1-3p0p1 => 3 * p1 - 3 * p0 * p1
            p0 p1 => p₁ − p_0 => p1 - p0
            wA rA rB => -ω_A r_A / r_B => -wA * rA / rB
            theta m => m sinθ => m * sin(theta)
            θ => cos theta => cos(θ)
            v x vx => 2vx => 2 * vx
            vx vy turn => vxcos(turn)-vysin(turn) => vx * cos(turn) - vy * sin(turn)
            vx vy turn => vx*cos turn => vx * cos(turn)
            vx vy turn => cos turn * vx + vy => cos(turn) * vx + vy
            A t => Asin(t) => A * sin(t)
            x y => sin x => sin(x)
            x y => Sin(x) => sin(x)
            x y => sin2x => sin(2 * x)
            x y => sin x cos y => sin(x) * cos(y)
            x y => sin x / cos x => tan(x)
            x y => sin -x + y => y - sin(x)
            x y => x sin 30° => x / 2
            x y => x + 90 degrees => x + pi / 2
            a => sin^2(a) => sin(a)^2
            a => cos²a => cos(a)^2
            a => sin⁻¹(a) => asin(a)
            x => y = asin(x) => asin(x)
            a => asin(a) => asin(a)
            a m x => 2max(a, x) => 2 * max(a, x)
            x => x sin0.5 + cos30deg => x * sin(0.5) + sqrt(3) / 2
            x => 180⁰ - x => pi - x
            x => 10⁰x + ٢x => 3 * x
            a x => ae**x // growth => a * exp(x)
            m v => K.E. = mv² x ½ => m * v^2 / 2
            m v => Em = mv^2/2 => m * v^2 / 2
            v a => vx = v cos a => v * cos(a)
            x y => Normal's x = -y => -y
            a => 2arctan a => 2 * atan(a)
            g h => √(2gh) => sqrt(2 * g * h)
            g h => g√2/2 => g / sqrt(2)
            u v => |u-v| => abs(u - v)
            u v => 2|u-1||v-1| => 2 * abs(u - 1) * abs(v - 1)
            u v => ||u-1|-|v|| => abs(abs(u - 1) - abs(v))
            u v => |(u|v-1|)-1| => abs(u * abs(v - 1) - 1)
            k v => e^(-k) => exp(-k)
            k v => ve^-k => v * exp(-k)
            k v => 2e⁻ᵏ => 2 * exp(-k)
            e v => 2ev => 2 * e * v
            v => v⁴ => v^4
            v => vˆ2 => v^2
            v => v^² => v^2
            v => 2v⁻¹² => 2 / v^12
            u v => （ｕ＋２）＊ｖ－１ => (u + 2) * v - 1
            u v => 𝑢𝑣 => u * v
            a => PI * a => pi * a
            a => Math.PI * Math.cos(a); => pi * cos(a)
            a => const y = Math.pow(a, 3) + a ** 2; // done => a^3 + a^2
            a => return Math.log(a) * Math.E; => ln(a) * exp(1)
            a => Math.round(-2.5) * a => -2 * a
            a => y = 2a => 2 * a
            a => f(a) = 2a => 2 * a
            a => =2*a => 2 * a
            vx vy => New vx = vy => vy
            vx vy => vx' = vy => vy
            x => 2.5x10^-2 x => x / 40
            a => 1 1/2 * a => 1.5 * a
            a => 1/2pi * a => a / (2 * pi)
            a => a^1/2 => a / 2
            """)
    void meansWhatItLooksLike(String variables, String typed, String meant) {
        var ranges = ranges(variables);
        assertThat(Formula.typed(typed, ranges.keySet()).agreesWith(Formula.parse(meant), ranges))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            a => 1/2a => 3 => this could mean (1/2)a or 1/(2a); add brackets
            a b c => 1 + a/bc^2 - 1 => 7 => (a/b)c^2 or a/(bc^2)
            m v => 1/2 mv² => 4 => (1/2) mv² or 1/(2 mv²)
            k t => e^-kt => 4 => (e^-k)t or e^(-kt)
            x => e^2x => 3 => (e^2)x or e^(2x)
            x => sin x/2 => 5 => sin(x)/2 or sin(x/2)
            x => sin x^2 => 5 => sin(x)^2 or sin(x^2)
            x v => cos x v => 6 => cos(x) v or cos(x v)
            g h => √2gh => 2 => √(2)gh or √(2gh)
            a t => 2asin(t) => 1 => a*sin or arcsin
            a w t => acos(wt) => 0 => a*cos or arccos
            g h => √2*g*h => 2 => √(2)*g or √(2*g)
            w t => sin w*t => 5 => sin(w)*t or sin(w*t)
            r h => hr^2π => 3 => ^2*π or ^(2π)
            m v => 0·5mv² => 1 => a decimal point or a multiplication
            k => k/2.5x10^2 => 5 => above or below the line
            wA rA rB => ω_B r_B = −ω_A r_A => 8 => this is an equation
            wA rA rB => wBrB = -wArA => 5 => this is an equation
            wA rA rB => wB*rB = -wA*rA => 6 => this is an equation
            F m => ma = F => 3 => this is an equation
            m g h => Mgh => 0 => did you mean 'mgh'?
            x => cot(x) => 0 => write 1/tan(x)
            v a => v.cos(a) => 0 => write * to multiply
            a b ab c => abc => 0 => 'abc' could mean
            v => 1 + v2 => 4 => v^2 or v*2
            v => v 2 => 2 => an operator is missing
            v => v[0] => 1 => no lists
            v => log(v) => 0 => base e or base 10
            m g h => mgh = 2 => 4 => this is an equation
            m g h => 2m = g => 3 => this is an equation
            m g h => 2mgz => 1 => unknown name 'mgz'
            m g h => 2x => 1 => unknown name 'x'
            v => ve => 0 => unknown name 've'
            m => M => 0 => did you mean 'm'?
            vx turn => vzcos(turn) => 0 => unknown name 'vz'
            v => sqr(v) => 0 => did you mean 'sqrt'?
            v => 2 sin => 2 => is a function
            v => max v => 0 => is a function
            v => Math.random() => 0 => cannot be used
            v => ½ + |v => 4 => never closed
            """)
    void asksRatherThanGuesses(String variables, String typed, int offset, String message) {
        var mistake =
                catchThrowableOfType(FormulaException.class, () -> Formula.typed(typed, List.of(variables.split(" "))));
        assertThat(mistake).hasMessageContaining(message);
        assertThat(mistake.offset()).isEqualTo(offset);
    }

    @Test
    void theLimitsHoldForEveryWayOfNesting() {
        for (String deep : List.of("√".repeat(400) + "a", "|".repeat(900) + "a", "sin ".repeat(200) + "a")) {
            assertThat(catchThrowableOfType(FormulaException.class, () -> Formula.typed(deep, List.of("a"))))
                    .hasMessageContaining("50 levels");
        }
        String factors = ("a".repeat(50) + " ").repeat(10);
        assertThat(catchThrowableOfType(FormulaException.class, () -> Formula.typed(factors + "a", List.of("a"))))
                .hasMessageContaining("500 names and numbers");
        Formula longest = Formula.typed(factors, List.of("a"));
        assertThat(longest.evaluate(Map.of("a", -1.0))).isOne();
        assertThat(TexValue.of(longest.tex(), Map.of("a", -1.0))).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            b - a + 3.1 => b - a + pi => 3.1 is only close to π. Type pi for the exact value.
            b - a - 3.141 => b - a + pi => 3.141 is only close to π. Type pi for the exact value.
            6.28a => 2pi * a => 6.28 is only close to 2π. Type 2pi for the exact value.
            b - a + 180 => b - a + pi => Angles here are in radians. For 180 degrees, type 180deg.
            cos(90 - a) => sin(a) => Angles here are in radians. For 90 degrees, type 90deg.
            sin(a*pi/180) => sin(a) => Angles here are in radians already, so leave out the π/180.
            0.33a => a / 3 => That is close, but not exact. Write a number such as 1/3 without rounding it.
            a > b => a - b => That is a comparison, which is only true or false. Type a formula that gives a number.
            22/7 * a² => pi * a^2 => 22/7 is only close to π. Type pi for the exact value.
            2.718^(-ab) => exp(-a * b) => 2.718 is only close to e. Type Math.E for the exact value.
            acos(b) => a * cos(b) => acos is the inverse of cos. For the product, type a*cos.
            a/30 + b => 2pi * a / 60 + b => nothing
            a/3.1 + 9b => a/3 - b => nothing
            b - a + 180deg => b - a + pi => nothing
            b - a => b - a + pi => nothing
            3.1 - a => 3.1 + a => nothing
            180 - a => 180 + a => nothing
            sin(a*pi/180) + 1 => sin(a * 1deg) => nothing
            60a => a * b => nothing
            1.5a => pi * a => nothing
            a > b => a < b => nothing
            """)
    void aNearMissIsExplained(String typed, String right, String advice) {
        var ranges = ranges("a b");
        assertThat(NearMiss.explain(Formula.typed(typed, ranges.keySet()), Formula.parse(right), ranges, Map.of())
                        .orElse("nothing"))
                .isEqualTo(advice);
    }
}
