package dev.pinion.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line thickened along its normals: each sample moves half the thickness to either side. */
public record Ribbon(List<Vec> centre, List<Vec> normals, double thickness) {
    /** The function gives a sample's normal from the step between its neighbours. */
    public static Ribbon along(List<Vec> centre, double thickness, UnaryOperator<Vec> normal) {
        List<Vec> normals = new ArrayList<>();
        for (int i = 0; i < centre.size(); i++) {
            Vec step = centre.get(Math.min(i + 1, centre.size() - 1)).minus(centre.get(Math.max(i - 1, 0)));
            normals.add(step.length() > 0 ? normal.apply(step) : Vec.ZERO);
        }
        return new Ribbon(centre, normals, thickness);
    }

    /** Out along the right edge and back along the left. It crosses itself where a bend is tighter than the thickness. */
    public List<Vec> outline() {
        return Stream.concat(
                        IntStream.range(0, centre.size()).mapToObj(i -> edge(i, -1)),
                        IntStream.range(0, centre.size()).mapToObj(i -> edge(centre.size() - 1 - i, 1)))
                .toList();
    }

    /** The four corners between each sample and the next. Together they cover the ribbon, however it bends. */
    public List<List<Vec>> slices() {
        return IntStream.range(1, centre.size())
                .mapToObj(i -> List.of(edge(i - 1, -1), edge(i, -1), edge(i, 1), edge(i - 1, 1)))
                .toList();
    }

    /** A rectangle on each segment, longer than it by the overlap so that the corners leave no gap. */
    public List<List<Vec>> rectangles(double overlap) {
        List<List<Vec>> rectangles = new ArrayList<>();
        for (int i = 1; i < centre.size(); i++) {
            Vec along = centre.get(i).minus(centre.get(i - 1)).unit();
            Vec start = centre.get(i - 1).minus(along.times(overlap / 2));
            Vec end = centre.get(i).plus(along.times(overlap / 2));
            Vec side = along.left().times(thickness / 2);
            rectangles.add(List.of(start.minus(side), end.minus(side), end.plus(side), start.plus(side)));
        }
        return rectangles;
    }

    private Vec edge(int sample, int side) {
        return centre.get(sample).plus(normals.get(sample).times(side * thickness / 2));
    }
}
