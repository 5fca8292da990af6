package dev.pinion.ui.learn;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.StyleSheet;
import dev.pinion.progress.MeasuredPoint;
import dev.pinion.report.projector.ClassCurve;
import dev.pinion.scene.Experiment;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Points on two axes, which the browser draws. It offers the same figures as a table. */
@Tag("pinion-scatter")
@StyleSheet("widgets/scatter.css")
public final class ScatterPlot extends Component {

    /** A dot, with the id of the attempt that measured it. */
    public record Point(long attempt, String label, double x, double y) {

        public static Point of(MeasuredPoint measured, String label) {
            return new Point(
                    measured.attempt(),
                    label,
                    measured.point().x(),
                    measured.point().y());
        }
    }

    /** A point beyond its ends is drawn at the edge. */
    record Axis(String heading, double low, double high) {

        /** One wild run must not squeeze the whole class into a corner. */
        private static final double OUTLIER = 50;

        /** It takes in zero, so that rounding in a steady value does not look like a law. */
        static Axis around(String heading, double[] values, boolean ofClass) {
            double[] sizes = DoubleStream.of(values).map(Math::abs).sorted().toArray();
            double usual = sizes.length < 4 || !ofClass ? 0 : sizes[(sizes.length - 1) * 3 / 4];
            double bound = usual > 1e-6 ? OUTLIER * usual : 1e300;
            DoubleSummaryStatistics range = DoubleStream.concat(
                            DoubleStream.of(values).filter(value -> Math.abs(value) <= bound), DoubleStream.of(0))
                    .summaryStatistics();
            double span = range.getMax() - range.getMin();
            double margin = span > 1e-6 ? span / 12 : 1;
            return new Axis(
                    heading, range.getMin() < 0 || span <= 1e-6 ? range.getMin() - margin : 0, range.getMax() + margin);
        }
    }

    /**
     * @param y null to stack the points along x
     * @param curve at evenly spaced x from one end of the axis to the other, with null for a gap
     * @param labels the heading of the points' labels
     */
    record Data(Axis x, @Nullable Axis y, List<Point> points, List<@Nullable Double> curve, String labels) {}

    public ScatterPlot() {
        addAttachListener(attach -> attach.getUI().getPage().addJsModule("/widgets/scatter.js"));
    }

    /** Lets a point be chosen, and gives the id of its attempt. */
    public void onPick(LongConsumer listener) {
        getElement().setAttribute("pickable", true);
        getElement()
                .addEventListener(
                        "pick",
                        event -> listener.accept(
                                event.getEventData().path("event.detail").asLong(0)))
                .addEventData("event.detail");
    }

    public void showClass(Experiment experiment, List<Point> points, Optional<ClassCurve> curve, String labels) {
        plot(experiment, points, curve, labels, true);
    }

    private void plot(
            Experiment experiment, List<Point> points, Optional<ClassCurve> curve, String labels, boolean ofClass) {
        Axis x = Axis.around(
                experiment.x().heading(), points.stream().mapToDouble(Point::x).toArray(), ofClass);
        Axis y = Axis.around(
                experiment.y().heading(), points.stream().mapToDouble(Point::y).toArray(), ofClass);
        List<@Nullable Double> samples = curve.stream()
                .flatMapToDouble(typed -> DoubleStream.of(typed.sample(x.low(), x.high())))
                .<@Nullable Double>mapToObj(value -> Double.isNaN(value) ? null : value)
                .toList();
        send(new Data(x, y, points, samples, labels));
    }

    /** A dot for each of some numbers, which are the points' x. */
    public void showDots(String heading, List<Point> points, String labels) {
        send(new Data(
                Axis.around(heading, points.stream().mapToDouble(Point::x).toArray(), true),
                null,
                points,
                List.of(),
                labels));
    }

    void showOwn(Experiment experiment, List<Point> points) {
        getElement().setAttribute("tabled", true);
        plot(experiment, points, Optional.empty(), "Run", false);
    }

    /** Nothing is sent if nothing has changed. */
    private void send(Data data) {
        getElement().setProperty("json", JsonMapper.shared().writeValueAsString(data));
    }
}
