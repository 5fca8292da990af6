package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.announced;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.learn.LessonStyle.eyebrow;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.pinion.progress.MeasuredPoint;
import dev.pinion.scene.DataPoint;
import dev.pinion.scene.Experiment;
import java.util.List;
import java.util.stream.IntStream;

/** The points that a student's own runs have measured at a step. */
final class OwnPoints extends Section {

    private final Paragraph latest = note("");
    private final ScatterPlot plot = new ScatterPlot();
    private final Anchor download;

    OwnPoints(StepModel model, Experiment experiment) {
        download = PointsFile.link(model.stepRef(), () -> rows(model.points()), "Run");
        addClassNames("task", "own-points");
        getElement().setAttribute("aria-label", "Your measurements");
        add(eyebrow("Your measurements"), announced(latest), plot, download);
        model.watch(progress -> show(experiment, rows(model.points())));
    }

    private void show(Experiment experiment, List<ScatterPlot.Point> points) {
        latest.setText(
                points.isEmpty()
                        ? "Each run adds a point here. Press Play."
                        : "Latest: "
                                + experiment.describe(new DataPoint(
                                        points.getLast().x(), points.getLast().y())) + "."
                                + (points.size() < MeasuredPoint.MAX_KEPT
                                        ? ""
                                        : " Only your latest " + MeasuredPoint.MAX_KEPT + " points are kept."));
        plot.setVisible(!points.isEmpty());
        download.setVisible(!points.isEmpty());
        plot.showOwn(experiment, points);
    }

    private static List<ScatterPlot.Point> rows(List<MeasuredPoint> points) {
        return IntStream.range(0, points.size())
                .mapToObj(i -> ScatterPlot.Point.of(points.get(i), String.valueOf(i + 1)))
                .toList();
    }
}
