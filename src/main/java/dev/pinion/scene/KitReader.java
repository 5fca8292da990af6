package dev.pinion.scene;

import dev.pinion.formula.Scope;
import dev.pinion.geometry.Bounds;
import dev.pinion.scene.kit.Allowance;
import dev.pinion.scene.kit.Assembly;
import dev.pinion.scene.kit.KitPartType;
import dev.pinion.scene.kit.KitRules;
import dev.pinion.scene.kit.PlacedPart;
import dev.pinion.scene.part.ExpressionUse;
import dev.pinion.scene.part.Limits;
import dev.pinion.source.Diagnostics;
import dev.pinion.source.Fields;
import dev.pinion.source.YamlNode;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a kit, and a build that is written in a lesson, for one variant. */
record KitReader(Scope givens, Diagnostics diagnostics) {
    /** With the next, it keeps the largest build within one request of the live protocol. */
    private static final int MAX_PARTS = 50;

    private static final int MAX_CURVES_OF_A_TYPE = 8;

    /** Metres. */
    private static final double SHORTEST_LINE = 0.1;

    private static final double SMALLEST_RADIUS = 0.02;

    KitRules rules(Fields control) {
        YamlNode node = control.required("kit");
        Fields kit = new Fields(node, "the kit", diagnostics);
        var allowances = new EnumMap<KitPartType, Allowance>(KitPartType.class);
        for (KitPartType type : KitPartType.values()) {
            kit.optional(type.word(), entry -> allowance(type, entry, !kit.has("weld")))
                    .ifPresent(allowance -> allowances.put(type, allowance));
        }
        kit.rejectUnknown();
        var rules = new KitRules(Collections.unmodifiableMap(allowances), region(control.required("within")));
        if (rules.most() > MAX_PARTS || node.mapping().entries().isEmpty()) {
            throw node.error("a kit holds from 1 to " + MAX_PARTS + " parts, counting a pair of portals as two");
        }
        return rules;
    }

    private Bounds region(YamlNode node) {
        node.list().forEach(side -> Values.number(side, givens, Limits.COORDINATE));
        return Values.bounds(node, givens);
    }

    /** @param planksStay without welds, a plank that could fall would be of little use */
    private Allowance allowance(KitPartType type, YamlNode node, boolean planksStay) {
        boolean bare = !(node instanceof YamlNode.Mapping);
        Fields fields = new Fields(
                bare ? new YamlNode.Mapping(Map.of(), node.position()) : node,
                "the kit's '" + type.word() + "'",
                diagnostics);
        boolean curve = type == KitPartType.SPLINE || type == KitPartType.RAIL;
        int count = (bare ? node : fields.required("count")).wholeNumber(1, curve ? MAX_CURVES_OF_A_TYPE : MAX_PARTS);
        var given = new HashMap<String, YamlNode.Entry>();
        if (type == KitPartType.PLANK) {
            String stay = String.valueOf(planksStay);
            given.put("static", entry("static", new YamlNode.Scalar(stay, stay, node.position(), 0)));
        }
        type.fields().forEach(key -> fields.optional(key).ifPresent(value -> given.put(key, entry(key, value))));
        var allowance = new Allowance(
                count,
                size(type, fields),
                switch (type) {
                    case PLANK -> metres(fields, "thickness", 0.1, Limits.SIZE.least());
                    case PORTAL -> metres(fields, "width", 1, Limits.SIZE.least());
                    default -> 0;
                },
                type == KitPartType.WELD && fields.flag("world", false),
                Map.copyOf(given));
        fields.rejectUnknown();
        Assembly.specimen(type, allowance, node.position()).uses().forEach(this::evaluate);
        return allowance;
    }

    private Limits size(KitPartType type, Fields fields) {
        if (type.isLine()) {
            return new Limits(
                    SHORTEST_LINE, metres(fields, "length", type == KitPartType.PLANK ? 3 : 100, 2 * SHORTEST_LINE));
        }
        if (!type.isRound()) {
            return Limits.ANY;
        }
        return fields.optional("radius", this::radii)
                .orElse(type == KitPartType.GEAR ? new Limits(0.2, 1) : new Limits(0.1, 0.4));
    }

    private Limits radii(YamlNode node) {
        List<Double> ends = (node instanceof YamlNode.Sequence list ? list.items() : List.of(node, node))
                .stream().map(end -> metres(end, SMALLEST_RADIUS)).toList();
        if (ends.size() != 2 || ends.getFirst() > ends.getLast()) {
            throw node.expected("a radius, or [least, greatest]");
        }
        return new Limits(ends.getFirst(), ends.getLast());
    }

    private double metres(Fields fields, String key, double fallback, double least) {
        return fields.optional(key, node -> metres(node, least)).orElse(fallback);
    }

    private double metres(YamlNode node, double least) {
        return Values.number(node, givens, new Limits(least, 1000));
    }

    private void evaluate(ExpressionUse use) {
        var unused = use.quantity() == null
                ? use.formula().compile(givens).getAsDouble()
                : use.quantity().value(givens);
    }

    private static YamlNode.Entry entry(String key, YamlNode value) {
        return new YamlNode.Entry(key, value.position(), value);
    }

    Setting.Build build(YamlNode node) {
        return new Setting.Build(node.list().stream().map(this::placed).toList());
    }

    private PlacedPart placed(YamlNode node) {
        Fields fields = new Fields(node, "this placed part", diagnostics);
        KitPartType type = PlacedPart.type(fields.required("type").oneOf(KitPartType.words()));
        List<YamlNode> points = type.isLine() ? fields.required("points").list() : List.of(fields.required("at"));
        double angle = type == KitPartType.PORTAL
                ? fields.optional("angle", value -> Values.number(value, givens))
                        .orElse(0.0)
                : 0;
        double radius = type.isRound() ? Values.number(fields.required("radius"), givens) : 0;
        fields.rejectUnknown();
        return new PlacedPart(
                type,
                points.stream().map(point -> Values.point(point, givens)).toList(),
                Math.toDegrees(angle),
                radius);
    }
}
