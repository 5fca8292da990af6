package dev.pinion.physics.contact;

import dev.pinion.physics.engine.EngineBody;
import java.util.ArrayList;
import java.util.List;

/**
 * A face that lies across several fixed parts could put its load on any of them. As in a textbook, it is taken to press evenly:
 * all of its points get the mean of the frictions, weighted by the length that lies on each.
 */
final class SharedFriction {
    /** The cosine of the angle within which two surfaces are one. */
    private static final double FLUSH = 0.9999;

    private SharedFriction() {}

    /** Takes pairs of a polygon and a fixed part that touch. Says whether any face lies on more than one friction. */
    static boolean blend(List<ShapePair> pairs) {
        boolean any = false;
        for (int i = 0; i < pairs.size(); i++) {
            for (int j = i + 1; j < pairs.size(); j++) {
                ContactPoint one = pairs.get(i).points.getFirst();
                ContactPoint other = pairs.get(j).points.getFirst();
                if (differ(one.material, other.material) && onOneFace(one, other)) {
                    any |= blendFace(one, pairs);
                }
            }
        }
        return any;
    }

    private static boolean blendFace(ContactPoint one, List<ShapePair> pairs) {
        List<ContactPoint> face = new ArrayList<>();
        double length = 0;
        double sliding = 0;
        double resting = 0;
        for (ShapePair pair : pairs) {
            ContactPoint first = pair.points.getFirst();
            if (onOneFace(one, first)) {
                face.addAll(pair.points);
                double part = first.point.distance(pair.points.getLast().point);
                length += part;
                sliding += part * first.material.friction();
                resting += part * first.material.staticFriction();
            }
        }
        for (int i = 0; length > 0 && i < face.size(); i++) {
            ContactPoint point = face.get(i);
            point.material = new ContactMaterial(sliding / length, resting / length, point.material.restitution());
        }
        return length > 0;
    }

    private static boolean differ(ContactMaterial one, ContactMaterial other) {
        return one.friction() != other.friction() || one.staticFriction() != other.staticFriction();
    }

    private static boolean onOneFace(ContactPoint one, ContactPoint other) {
        EngineBody body = one.first.body.moves() ? one.first.body : one.second.body;
        return one.normalFrom(body).dot(other.normalFrom(body)) > FLUSH;
    }
}
