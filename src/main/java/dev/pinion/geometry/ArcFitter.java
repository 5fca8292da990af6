package dev.pinion.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows any curve with {@link Arc}s, to a thousandth of a millimetre. A stretch that one arc cannot follow is halved, which
 * also closes in on the curve's true corners, jumps and gaps.
 */
public final class ArcFitter {
    /** Metres by which an arc may miss the curve. More would leave kinks between arcs that a fast ball can feel. */
    private static final double TOLERANCE = 1e-6;

    /** Metres. Polygons are tested against an arc's chord first, so the two must be close. */
    private static final double MAX_SAGITTA = 2e-3;

    /** Against the chord. It keeps the curvature, and so the normal force, within a fraction of a per cent. */
    private static final double MAX_SLOPE = 0.075;

    /** Metres. The two lengths above grow in proportion for a larger curve. */
    private static final double USUAL_SIZE = 20;

    private static final int MAX_HALVINGS = 24;

    /** A stretch is judged at its ends and at the points that cut it into this many parts. */
    private static final int PARTS = 6;

    private final DoubleFunction<@Nullable Vec> curve;
    private final double scale;
    private final List<List<Arc>> strokes = new ArrayList<>(List.of(new ArrayList<>()));
    private int room;

    private ArcFitter(DoubleFunction<@Nullable Vec> curve, int stretches, int room) {
        this.curve = curve;
        this.room = room;
        List<Vec> points = IntStream.rangeClosed(0, stretches)
                .mapToObj(i -> curve.apply((double) i / stretches))
                .filter(Objects::nonNull)
                .toList();
        Bounds bounds = Bounds.around(points.isEmpty() ? List.of(Vec.ZERO) : points);
        this.scale = Math.max(1, Math.max(bounds.width(), bounds.height()) / USUAL_SIZE);
    }

    /**
     * The unbroken strokes of a curve, or nothing if they would take more than {@code room} arcs.
     *
     * @param curve gives a point for a number from 0 to 1, or null in a gap
     * @param stretches how many equal stretches to start from; a detail much shorter than one may be missed
     */
    public static Optional<List<List<Arc>>> fit(DoubleFunction<@Nullable Vec> curve, int stretches, int room) {
        ArcFitter fitter = new ArcFitter(curve, stretches, room);
        for (int i = 0; i < stretches; i++) {
            fitter.follow((double) i / stretches, (double) (i + 1) / stretches, 0);
        }
        return fitter.room < 0
                ? Optional.empty()
                : Optional.of(
                        fitter.strokes.stream().filter(arcs -> !arcs.isEmpty()).toList());
    }

    /** Points along the arcs, close enough together to draw. */
    public static Polyline outline(List<Arc> arcs) {
        return new Polyline(Stream.concat(
                        arcs.stream()
                                .flatMap(arc -> arc.isStraight()
                                        ? Stream.of(arc.start())
                                        : Stream.of(arc.start(), arc.point(arc.chord() / 2))),
                        Stream.of(arcs.getLast().end()))
                .toList());
    }

    private void follow(double from, double to, int halvings) {
        if (room < 0) {
            return;
        }
        List<Vec> points = new ArrayList<>();
        for (int i = 0; i <= PARTS; i++) {
            Vec point = curve.apply(i == PARTS ? to : from + (to - from) * i / PARTS);
            if (point != null) {
                points.add(point);
            }
        }
        boolean whole = points.size() > PARTS;
        boolean finest = halvings == MAX_HALVINGS || (whole && extent(points) < 20 * TOLERANCE * scale);
        Arc arc = !whole ? null : finest ? Arc.straight(points.getFirst(), points.getLast()) : arcThrough(points);
        if (arc != null) {
            room--;
            if (arc.chord() > 0) {
                strokes.getLast().add(arc);
            }
        } else if (points.isEmpty() || finest) {
            room--;
            if (!strokes.getLast().isEmpty()) {
                strokes.add(new ArrayList<>());
            }
        } else {
            follow(from, (from + to) / 2, halvings + 1);
            follow((from + to) / 2, to, halvings + 1);
        }
    }

    private static double extent(List<Vec> points) {
        double extent = 0;
        for (Vec point : points) {
            extent = Math.max(extent, point.distance(points.getFirst()));
        }
        return extent;
    }

    /** Null if no one arc follows them all. */
    private @Nullable Arc arcThrough(List<Vec> points) {
        Arc chord = Arc.straight(points.getFirst(), points.getLast());
        Vec[] own = new Vec[PARTS + 1];
        double bulge = 0;
        for (int i = 0; i <= PARTS; i++) {
            own[i] = chord.own(points.get(i));
            bulge = Math.max(bulge, Math.abs(own[i].y()));
            if (chord.chord() == 0 || (i > 0 && own[i].x() < own[i - 1].x())) {
                return null;
            }
        }
        if (bulge < 1e-9 * chord.chord()) {
            return chord;
        }
        Arc arc = chord.through(own[PARTS / 3], own[2 * PARTS / 3]);
        for (Vec point : own) {
            // Written so that NaN fails.
            if (!(Math.abs(arc.height(point.x()) - point.y()) <= TOLERANCE * scale)) {
                return null;
            }
        }
        return arc.sagitta() <= Math.min(MAX_SAGITTA * scale, MAX_SLOPE * arc.chord() / 4) ? arc : null;
    }
}
