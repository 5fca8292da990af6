package dev.pinion.geometry;

import java.util.List;

/** An upright rectangle. */
public record Bounds(double left, double bottom, double right, double top) {
    public static Bounds around(List<Vec> points) {
        var xs = points.stream().mapToDouble(Vec::x).summaryStatistics();
        var ys = points.stream().mapToDouble(Vec::y).summaryStatistics();
        return new Bounds(xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax());
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return top - bottom;
    }

    public boolean contains(Vec point) {
        return point.x() >= left && point.x() <= right && point.y() >= bottom && point.y() <= top;
    }

    public Bounds grown(double margin) {
        return new Bounds(left - margin, bottom - margin, right + margin, top + margin);
    }

    /** The nearest point inside. */
    public Vec clamp(Vec point) {
        return new Vec(Math.clamp(point.x(), left, right), Math.clamp(point.y(), bottom, top));
    }

    /** False only if the straight path between the points surely stays outside. */
    boolean mayMeet(Vec from, Vec to) {
        return Math.max(from.x(), to.x()) >= left
                && Math.min(from.x(), to.x()) <= right
                && Math.max(from.y(), to.y()) >= bottom
                && Math.min(from.y(), to.y()) <= top;
    }
}
