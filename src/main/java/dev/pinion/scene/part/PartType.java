package dev.pinion.scene.part;

import dev.pinion.source.YamlNode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every type of part. A run builds them in this order, so a type may refer to those above it. */
public enum PartType {
    CIRCLE("circle", Family.BODY, Circle::read),
    BOX("box", Family.BODY, Box::read),
    POLYGON("polygon", Family.BODY, Polygon::read),
    PLAYER("player", Family.BODY, Player::read),
    GEAR("gear", Family.BODY, Gear::read),
    RACK("rack", Family.BODY, Rack::read),
    SPLINE("spline", Family.CURVE, Spline::read),
    RAIL("rail", Family.CURVE, Rail::read),
    CURVE("curve", Family.CURVE, Curve::read),
    ZONE("zone", Family.OTHER, Zone::read),
    ARROW("arrow", Family.OTHER, Arrow::read),
    PIN("pin", Family.LINK, Pin::read),
    ROD("rod", Family.LINK, Rod::read),
    ROPE("rope", Family.LINK, Rope::read),
    PULLEY("pulley", Family.LINK, Pulley::read),
    SLIDER("slider", Family.LINK, Slider::read),
    SPRING("spring", Family.LINK, Spring::read),
    WELD("weld", Family.LINK, Weld::read),
    MESH("mesh", Family.OTHER, Mesh::read),
    CONTACT("contact", Family.OTHER, Contact::read),
    PORTAL("portal", Family.OTHER, Portal::read);

    enum Family {
        BODY,
        CURVE,
        LINK,
        OTHER
    }

    private final String word;
    private final Family family;

    @SuppressWarnings("ImmutableEnumChecker") // a reference to a static method
    private final Function<PartFields, PartSpec> reader;

    PartType(String word, Family family, Function<PartFields, PartSpec> reader) {
        this.word = word;
        this.family = family;
        this.reader = reader;
    }

    static PartType read(YamlNode node) {
        if (node.text().equals("string")) {
            // By its spelling, a spring would be suggested.
            throw node.error("'string' is not known here; did you mean 'rope'?");
        }
        List<String> words = Stream.of(values()).map(PartType::word).toList();
        return values()[words.indexOf(node.oneOf(words))];
    }

    static PartType[] of(Family family) {
        return Stream.of(values()).filter(type -> type.family == family).toArray(PartType[]::new);
    }

    /** Its name in a lesson, and the name of its painter. */
    public String word() {
        return word;
    }

    /** Whether a body can touch it. */
    public boolean hasShape() {
        return family == Family.BODY || family == Family.CURVE || this == ZONE || this == PULLEY;
    }

    PartSpec spec(PartFields fields) {
        return reader.apply(fields);
    }
}
