package dev.pinion.scene.kit;

import dev.pinion.formula.Numbers;
import dev.pinion.geometry.Bounds;
import dev.pinion.refusal.RefusedException;
import dev.pinion.scene.part.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which builds a kit allows. Portals are paired in the order in which they are placed. */
public record KitRules(Map<KitPartType, Allowance> allowances, Bounds within) {
    /** Metres. Rounding each point of a line to a millimetre may lengthen it by this much. */
    private static final double SLACK = 0.01;

    /** Throws a {@link RefusedException} that names the first rule that the build breaks. */
    public void check(List<PlacedPart> build) {
        for (KitPartType type : KitPartType.values()) {
            int placed = count(build, type);
            if (placed > most(type)) {
                int has = most(type) / type.placedEach();
                throw new RefusedException(
                        has == 0 ? "The kit has no " + type.word() + "s" : "The kit has only " + type.counted(has));
            }
            if (placed % type.placedEach() != 0) {
                throw new RefusedException("Portals are placed in pairs");
            }
        }
        build.stream().map(this::fault).flatMap(Optional::stream).findFirst().ifPresent(fault -> {
            throw new RefusedException(fault);
        });
    }

    /** As much of the build as these rules allow, for one that was made under others. */
    public List<PlacedPart> allowedPartOf(List<PlacedPart> build) {
        var kept = new ArrayList<PlacedPart>();
        for (KitPartType type : KitPartType.values()) {
            List<PlacedPart> alike =
                    build.stream().filter(part -> part.type() == type).toList();
            for (int end = type.placedEach(); end <= alike.size(); end += type.placedEach()) {
                List<PlacedPart> set = alike.subList(end - type.placedEach(), end);
                if (count(kept, type) < most(type)
                        && set.stream().allMatch(part -> fault(part).isEmpty())) {
                    kept.addAll(set);
                }
            }
        }
        return kept.size() == build.size() ? build : kept;
    }

    public static int count(List<PlacedPart> build, KitPartType type) {
        return (int) build.stream().filter(part -> part.type() == type).count();
    }

    /** How many parts can be placed in all. */
    public int most() {
        return allowances.keySet().stream().mapToInt(this::most).sum();
    }

    private int most(KitPartType type) {
        Allowance allowance = allowances.get(type);
        return allowance == null ? 0 : allowance.count() * type.placedEach();
    }

    private Optional<String> fault(PlacedPart part) {
        KitPartType type = part.type();
        Allowance allowance = allowances.get(type);
        if (allowance == null || !type.takesPoints(part.points().size())) {
            return Optional.of("A " + type.word() + " takes " + type.pointsTaken());
        }
        if (!part.points().stream().allMatch(within.grown(SLACK / 10)::contains)) {
            return Optional.of("A %s must lie within x from %s to %s and y from %s to %s"
                    .formatted(
                            type.word(),
                            Numbers.format(within.left()),
                            Numbers.format(within.right()),
                            Numbers.format(within.bottom()),
                            Numbers.format(within.top())));
        }
        Limits size = allowance.size();
        double own = type.isLine() ? part.length() : part.radius();
        double slack = type.isLine() ? SLACK : SLACK / 20;
        if ((type.isLine() || type.isRound()) && !(own >= size.least() - slack && own <= size.most() + slack)) {
            return Optional.of("A %s's %s must be from %s to %s m"
                    .formatted(
                            type.word(),
                            type.isLine() ? "length" : "radius",
                            Numbers.format(size.least()),
                            Numbers.format(size.most())));
        }
        return Optional.empty();
    }
}
