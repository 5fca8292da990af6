package dev.pinion.ui.liveclass;

import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.MeasuredPoint;
import dev.pinion.refusal.RefusedException;
import dev.pinion.report.projector.ClassCurve;
import dev.pinion.scene.Experiment;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.learn.PointsFile;
import dev.pinion.ui.learn.ScatterPlot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The whole class's points, with a curve that the teacher types over them. A point opens its replay. */
final class ExperimentPanel extends StepPanel {

    private final Experiment experiment;
    private final ScatterPlot plot = new ScatterPlot();
    private final TextField curve = new TextField();
    private final Paragraph summary = note("");
    private final Paragraph outdated = note("");
    private String storedCurve = "";

    ExperimentPanel(LiveClassServices services, long classId, StepRef stepRef, Audience audience) {
        super(services, classId, stepRef, audience);
        experiment = stepRef.step().experiment().orElseThrow();
        plot.onPick(this::replay);
        curve.setAriaLabel("A curve to draw, as a formula in x");
        curve.setPrefixComponent(new Span("y ="));
        curve.setPlaceholder("a curve in x, then Enter");
        curve.setManualValidation(true);
        curve.getElement()
                .setAttribute("autocomplete", "off")
                .setAttribute("autocapitalize", "none")
                .setAttribute("spellcheck", "false");
        curve.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                storeCurve(change.getValue());
            }
        });
        Div bar = styled(new Div(curve, summary, outdated), "experiment-bar");
        if (!audience.wholeClass()) {
            Account teacher = CurrentUser.get();
            bar.add(PointsFile.link(
                    stepRef, () -> labelled(teacher, services.points().of(teacher, classId, stepRef)), "Student"));
        }
        addClassName("experiment");
        add(plot, bar);
    }

    @Override
    void read() {
        Account teacher = CurrentUser.get();
        int all = services.points().countAll(teacher, classId, stepRef);
        List<MeasuredPoint> points = services.points().of(teacher, classId, stepRef);
        Optional<ClassCurve> typed = services.projections().curve(teacher, classId, stepRef);
        plot.showClass(experiment, labelled(teacher, points), typed, audience.names() ? "Student" : "Point");
        summary.setText(
                points.isEmpty()
                        ? "Each run adds a point."
                        : count(points.size(), "point") + " from "
                                + count(
                                        points.stream()
                                                .map(MeasuredPoint::student)
                                                .distinct()
                                                .count(),
                                        "student") + ". Choose one to replay it.");
        outdated.setVisible(all > points.size());
        outdated.setText("Left out: " + count(all - points.size(), "point")
                + " from before an edit. “Send everyone here” gives the class the present version.");
        // Only a change made elsewhere replaces what is being typed here.
        String now = typed.map(ClassCurve::text).orElse("");
        if (!now.equals(storedCurve)) {
            storedCurve = now;
            curve.setValue(now);
            curve.setInvalid(false);
        }
    }

    private void storeCurve(String text) {
        try {
            services.projections().setCurve(CurrentUser.get(), classId, stepRef, text);
            curve.setInvalid(false);
            read();
        } catch (RefusedException refused) {
            curve.setErrorMessage(refused.getMessage());
            curve.setInvalid(true);
        }
    }

    private List<ScatterPlot.Point> labelled(Account teacher, List<MeasuredPoint> points) {
        Map<Long, String> names = audience.names() ? services.classes().memberNames(teacher, classId) : Map.of();
        return IntStream.range(0, points.size())
                .mapToObj(i -> ScatterPlot.Point.of(
                        points.get(i), names.getOrDefault(points.get(i).student(), String.valueOf(i + 1))))
                .toList();
    }
}
