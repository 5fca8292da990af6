package dev.pinion.physics;

import dev.pinion.scene.part.Mesh;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** What follows from the meshes of a scene taken together. */
final class GearTrains {
    /** Relative. Two routes round a ring that differ by more ask one gear to turn at two speeds. */
    private static final double SAME_RATIO = 1e-6;

    private GearTrains() {}

    /** Sets each gear's drawn teeth into the gaps of its neighbour's. */
    static void alignTeeth(WorldContext context) {
        List<GearMesh> touching = context.all(GearMesh.class).stream()
                .filter(mesh -> mesh.touches())
                .toList();
        Set<ToothedBody> placed = new HashSet<>();
        for (ToothedBody root : context.all(ToothedBody.class)) {
            walk(root, touching, placed, (mesh, from) -> {
                ToothedBody next = mesh.other(from);
                next.setTeethPerMetre(root.naturalTeethPerMetre());
                next.face(from, 0.5 - from.toothFacing(next));
            });
        }
    }

    /** Stops every train that holds a ring of gears which cannot turn, such as three that all touch. */
    static void jamLockedRings(WorldContext context) {
        List<GearMesh> joints = context.all(GearMesh.class).stream()
                .filter(mesh -> mesh.method == Mesh.Method.JOINT && !mesh.first.isCarried() && !mesh.second.isCarried())
                .toList();
        Set<ToothedBody> seen = new HashSet<>();
        for (ToothedBody root : context.all(ToothedBody.class)) {
            Map<ToothedBody, Double> speeds = new LinkedHashMap<>(Map.of(root, 1.0));
            walk(
                    root,
                    joints,
                    seen,
                    (mesh, from) -> speeds.put(
                            mesh.other(from),
                            speeds.getOrDefault(from, 1.0) * (from == mesh.first ? mesh.ratio : 1 / mesh.ratio)));
            joints.stream()
                    .filter(mesh -> contradicts(mesh, speeds))
                    .findFirst()
                    .ifPresent(mesh -> {
                        speeds.keySet().forEach(ToothedBody::jam);
                        mesh.warn("the gears are locked: " + mesh.first.name() + " and " + mesh.second.name()
                                + " close a ring that asks one gear to turn at two speeds");
                    });
        }
    }

    private static boolean contradicts(GearMesh mesh, Map<ToothedBody, Double> speeds) {
        Double first = speeds.get(mesh.first);
        Double second = speeds.get(mesh.second);
        return first != null && second != null && Math.abs(first * mesh.ratio / second - 1) > SAME_RATIO;
    }

    /** Follows the meshes outward, and reports each one that leads to a gear not seen before. */
    private static void walk(
            ToothedBody from, List<GearMesh> meshes, Set<ToothedBody> seen, BiConsumer<GearMesh, ToothedBody> step) {
        seen.add(from);
        for (GearMesh mesh : meshes) {
            if ((mesh.first == from || mesh.second == from) && !seen.contains(mesh.other(from))) {
                step.accept(mesh, from);
                walk(mesh.other(from), meshes, seen, step);
            }
        }
    }
}
