package dev.pinion.ui.learn;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.server.streams.DownloadHandler;
import com.vaadin.flow.server.streams.DownloadResponse;
import dev.pinion.catalog.StepRef;
import dev.pinion.formula.Numbers;
import dev.pinion.report.Csv;
import dev.pinion.scene.Experiment;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** An experiment's points as a CSV file. */
public final class PointsFile {

    private PointsFile() {}

    /** Downloads them. The heading is that of the first column, which holds each point's label. */
    public static Anchor link(StepRef stepRef, Supplier<List<ScatterPlot.Point>> points, String heading) {
        Experiment experiment = stepRef.step().experiment().orElseThrow();
        String name = stepRef.lesson().id() + "-" + stepRef.step().id() + ".csv";
        return new Anchor(
                DownloadHandler.fromInputStream(download -> {
                    byte[] bytes = csv(experiment, points.get(), heading);
                    return new DownloadResponse(
                            new ByteArrayInputStream(bytes), name, "text/csv;charset=UTF-8", bytes.length);
                }),
                "Download as CSV");
    }

    private static byte[] csv(Experiment experiment, List<ScatterPlot.Point> points, String heading) {
        var rows = new ArrayList<List<?>>(List.of(
                List.of(heading, experiment.x().heading(), experiment.y().heading())));
        points.forEach(point -> rows.add(List.of(point.label(), number(point.x()), number(point.y()))));
        return Csv.file(rows);
    }

    /** Not as text, in which a minus sign would be guarded as the start of a formula. */
    private static BigDecimal number(double value) {
        return new BigDecimal(Numbers.format(value));
    }
}
