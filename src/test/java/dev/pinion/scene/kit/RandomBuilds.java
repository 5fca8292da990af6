package dev.pinion.scene.kit;

import dev.pinion.geometry.Bounds;
import dev.pinion.geometry.Vec;
import dev.pinion.scene.Setting;
import java.util.ArrayList;
import java.util.Random;
import java.util.stream.Stream;

/** Builds that a kit allows. Their points come from a coarse grid, so that parts often meet, overlap or coincide. */
public final class RandomBuilds {
    private RandomBuilds() {}

    public static Setting.Build within(KitRules rules, Random dice) {
        var parts = new ArrayList<PlacedPart>();
        rules.allowances().forEach((type, allowance) -> {
            for (int left = type.placedEach() * dice.nextInt(allowance.count() + 1); left > 0; left--) {
                int points = switch (type) {
                    case SPLINE -> dice.nextInt(2, 9);
                    case RAIL -> dice.nextBoolean() ? 4 : 7;
                    case PLANK -> 2;
                    default -> 1;
                };
                parts.add(new PlacedPart(
                        type,
                        Stream.generate(() -> point(rules.within(), dice))
                                .limit(points)
                                .toList(),
                        45 * dice.nextInt(8),
                        0.25 * dice.nextInt(1, 4)));
            }
        });
        return new Setting.Build(rules.allowedPartOf(parts));
    }

    private static Vec point(Bounds within, Random dice) {
        return new Vec(
                within.left() + within.width() * dice.nextInt(5) / 4,
                within.bottom() + within.height() * dice.nextInt(5) / 4);
    }
}
