package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.springframework.core.io.ClassPathResource;

/** Pieces of a lesson that work as they are, for an author to insert and then change. Their texts are in {@code starters/}. */
public enum Starter {
    PROJECTILE(Kind.MECHANISM, "Projectile"),
    GEARS(Kind.MECHANISM, "Gears"),
    RACK(Kind.MECHANISM, "Rack and pinion"),
    PLANETARY(Kind.MECHANISM, "Planetary gears"),
    SPLINE(Kind.MECHANISM, "Spline"),
    RAIL(Kind.MECHANISM, "Bézier rail"),
    CURVE(Kind.MECHANISM, "Curve from a formula"),
    PORTALS(Kind.MECHANISM, "Portals"),
    WELD(Kind.MECHANISM, "Weld"),
    HINGE(Kind.MECHANISM, "Hinge"),
    PENDULUM(Kind.MECHANISM, "Pendulum"),
    ROPE(Kind.MECHANISM, "Rope"),
    PULLEY(Kind.MECHANISM, "Pulley"),
    SLIDER(Kind.MECHANISM, "Slider and crank"),
    FRICTION(Kind.MECHANISM, "Friction on a slope"),
    ROLLING(Kind.MECHANISM, "Hoop against disc"),
    SPRING(Kind.MECHANISM, "Spring"),
    PLAYER(Kind.MECHANISM, "Player to steer"),
    KIT(Kind.MECHANISM, "Kit to build with"),
    PLAYGROUND(Kind.MECHANISM, "Matter.js playground"),
    CHOICE(Kind.QUESTION, "Multiple choice"),
    NUMBER(Kind.QUESTION, "Number"),
    FORMULA(Kind.QUESTION, "Formula"),
    PREDICT(Kind.QUESTION, "Prediction"),
    TEXT(Kind.QUESTION, "Written answer");

    public enum Kind {
        MECHANISM,
        QUESTION
    }

    private final Kind kind;
    private final String label;

    Starter(Kind kind, String label) {
        this.kind = kind;
        this.label = label;
    }

    public Kind kind() {
        return kind;
    }

    public String label() {
        return label;
    }

    /** To follow the end of a step. One with a scene or a playground brings a step of its own. */
    public String text() {
        return resource(name().toLowerCase(Locale.ROOT));
    }

    /** What a new draft begins as. */
    static String lesson(String id, String title) {
        return resource("lesson").formatted(id, title);
    }

    private static String resource(String name) {
        try {
            return new ClassPathResource("starters/" + name + ".md").getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
