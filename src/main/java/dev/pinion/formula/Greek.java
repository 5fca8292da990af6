package dev.pinion.formula;

import static java.util.Map.entry;

import java.util.Map;

/** The Greek letters that names may spell out. */
final class Greek {
    static final Map<String, String> LETTERS = Map.ofEntries(
            entry("alpha", "α"),
            entry("beta", "β"),
            entry("gamma", "γ"),
            entry("delta", "δ"),
            entry("epsilon", "ε"),
            entry("theta", "θ"),
            entry("lambda", "λ"),
            entry("mu", "μ"),
            entry("pi", "π"),
            entry("rho", "ρ"),
            entry("sigma", "σ"),
            entry("tau", "τ"),
            entry("phi", "φ"),
            entry("psi", "ψ"),
            entry("omega", "ω"));

    private Greek() {}
}
