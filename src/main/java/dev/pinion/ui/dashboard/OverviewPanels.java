package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.dashboard.Panels.panel;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Span;
import dev.pinion.classroom.Namesakes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.report.Overview;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;

/** Lays out an {@link Overview}: totals, charts over time, funnels, the hardest steps and the classes. */
final class OverviewPanels {
    private OverviewPanels() {}

    static List<Component> of(Overview overview) {
        if (overview.activeStudents() == 0 && overview.funnels().isEmpty()) {
            return List.of(panel("No work to show", note("No student did anything that these filters let through.")));
        }
        return List.of(
                timeline(overview),
                funnels(overview.funnels()),
                hardest(overview.hardest()),
                classes(overview.classes()));
    }

    private static Component timeline(Overview overview) {
        var totals = new Div(
                Panels.total(Formats.whole(overview.activeStudents()), "active students"),
                Panels.total(Formats.whole(overview.stepsFinished()), "steps finished"),
                Panels.total(Formats.whole(overview.lessonsFinished()), "lessons finished"));
        var charts = new Div(
                chart(overview, "Active students", TimeChart.Shape.LINE, Overview.Period::activeStudents),
                chart(overview, "Steps finished", TimeChart.Shape.BARS, Overview.Period::stepsFinished));
        return panel("Over time", styled(totals, "report-totals"), styled(charts, "report-pair"));
    }

    private static Component chart(
            Overview overview, String label, TimeChart.Shape shape, Function<Overview.Period, Number> value) {
        record Naming(String period, String tick, String moment) {}
        Naming naming = switch (overview.unit()) {
            case DAYS -> new Naming("day", "d MMM", "EEE d MMM yyyy");
            case WEEKS -> new Naming("week", "d MMM", "'Week from' d MMM yyyy");
            default -> new Naming("month", "MMM yyyy", "MMMM yyyy");
        };
        List<LocalDate> days =
                overview.timeline().stream().map(Overview.Period::firstDay).toList();
        return new TimeChart()
                .show(new TimeChart.Data(
                        label + " each " + naming.period(),
                        shape,
                        days.stream().map(Formats.dates(naming.tick())::format).toList(),
                        days.stream()
                                .map(Formats.dates(naming.moment())::format)
                                .toList(),
                        List.of(new TimeChart.Series(
                                label, overview.timeline().stream().map(value).toList()))));
    }

    private static Component funnels(List<Overview.Funnel> funnels) {
        Div charts = styled(new Div(), "report-pair");
        for (Overview.Funnel funnel : funnels) {
            Div rows = styled(new Div(), "bar-rows funnel");
            for (Overview.StepWorked step : funnel.steps()) {
                Overview.Work work = step.work();
                rows.add(
                        new Span(Formats.step(step.stepRef())),
                        Bar.ofProgress(funnel.students(), work.begun(), work.finished(), work.assisted())
                                .labelled(work.finished() + " of " + work.begun()));
            }
            charts.add(new Div(
                    new H3(funnel.lesson().title()),
                    note(Formats.whole(funnel.students()) + " worked on it, and " + Formats.whole(funnel.finished())
                            + " finished it."),
                    rows));
        }
        return panel(
                "Lesson funnels",
                note(
                        "For those who worked on a lesson within the dates: how many had finished each step by the last day, of those who had reached it."),
                Bar.progressLegend(),
                charts);
    }

    private static Component hardest(List<Overview.StepWorked> steps) {
        if (steps.isEmpty()) {
            return panel("Hardest steps", note("Nobody has failed a run or given a wrong answer."));
        }
        double most = steps.stream()
                .mapToDouble(step -> step.work().failuresPerVisit())
                .max()
                .orElseThrow();
        var table = new Table(
                "Hardest steps",
                "Step",
                "Lesson",
                "Failed tries per student",
                "Reached",
                "Finished",
                "Assisted",
                "Mean time");
        for (Overview.StepWorked step : steps) {
            Overview.Work work = step.work();
            table.addRow(
                    Formats.step(step.stepRef()),
                    new Span(step.stepRef().lesson().title()),
                    new Bar(most)
                            .with(work.failuresPerVisit(), "wrong")
                            .labelled(Formats.decimal(work.failuresPerVisit())),
                    Table.figure(work.begun()),
                    Table.figure(Formats.share(work.finished(), work.begun())),
                    Table.figure(Formats.share(work.assisted(), work.begun())),
                    Table.figure(Formats.time(work.active().dividedBy(work.begun()))));
        }
        return panel("Hardest steps", styled(table, "figures"));
    }

    private static Component classes(List<Overview.ClassWorked> classes) {
        if (classes.isEmpty()) {
            return panel("Classes side by side", note("There are no classes yet."));
        }
        double most = classes.stream()
                .mapToDouble(Overview.ClassWorked::finishedPerStudent)
                .max()
                .orElseThrow();
        Function<SchoolClass, String> names = Namesakes.amongClasses(
                classes.stream().map(Overview.ClassWorked::schoolClass).toList());
        var table = new Table(
                "Classes",
                "Class",
                "Teacher",
                "Steps finished per student",
                "Active",
                "Failed tries per step",
                "Time per student");
        for (Overview.ClassWorked worked : classes) {
            Overview.Work work = worked.work();
            table.addRow(
                    new Anchor(ClassPage.address(worked.schoolClass()), names.apply(worked.schoolClass())),
                    new Span(worked.schoolClass().teacherNames()),
                    new Bar(most)
                            .with(worked.finishedPerStudent(), "done")
                            .labelled(Formats.decimal(worked.finishedPerStudent())),
                    Table.figure(worked.activeStudents() + " of " + worked.students()),
                    Table.figure(Formats.decimal(work.failuresPerVisit())),
                    Table.figure(Formats.time(worked.activePerStudent())));
        }
        return panel("Classes side by side", styled(table, "figures"));
    }
}
