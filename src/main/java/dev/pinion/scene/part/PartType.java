package dev.pinion.scene.part;

import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every type of part. A run builds them in this order, so a type may refer to those above it. */
public enum PartType {
    CIRCLE(Family.BODY, Circle::read),
    BOX(Family.BODY, Box::read),
    POLYGON(Family.BODY, Polygon::read),
    PLAYER(Family.BODY, Player::read),
    GEAR(Family.BODY, Gear::read),
    RACK(Family.BODY, Rack::read),
    SPLINE(Family.CURVE, Spline::read),
    RAIL(Family.CURVE, Rail::read),
    CURVE(Family.CURVE, Curve::read),
    ZONE(Family.OTHER, Zone::read),
    ARROW(Family.OTHER, Arrow::read),
    PIN(Family.LINK, Pin::read),
    ROD(Family.LINK, Rod::read),
    SPRING(Family.LINK, Spring::read),
    WELD(Family.LINK, Weld::read),
    MESH(Family.OTHER, Mesh::read),
    PORTAL(Family.OTHER, Portal::read);

    enum Family {
        BODY,
        CURVE,
        LINK,
        OTHER
    }

    private final Family family;

    @SuppressWarnings("ImmutableEnumChecker") // a reference to a static method
    private final Function<PartFields, PartSpec> reader;

    PartType(Family family, Function<PartFields, PartSpec> reader) {
        this.family = family;
        this.reader = reader;
    }

    static PartType read(YamlNode node) {
        List<String> words = Stream.of(values()).map(PartType::word).toList();
        return values()[words.indexOf(node.oneOf(words))];
    }

    static PartType[] of(Family family) {
        return Stream.of(values()).filter(type -> type.family == family).toArray(PartType[]::new);
    }

    public String word() {
        return Selection.word(this);
    }

    /** Whether a body can touch it. */
    public boolean hasShape() {
        return family == Family.BODY || family == Family.CURVE || this == ZONE;
    }

    PartSpec spec(PartFields fields) {
        return reader.apply(fields);
    }
}
