package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.dashboard.Panels.panel;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.report.StepFigures;
import dev.pinion.report.StepStatistics;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import dev.pinion.ui.learn.ProseView;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;

/** How a class has fared at each step of a lesson, and what it gets wrong. */
@Route(value = ClassPage.ROUTE + ClassStepsView.TAB, layout = SiteLayout.class)
@RolesAllowed({"INSTRUCTOR", "TEACHER", "ADMIN"})
@StyleSheet("widgets/prose.css")
public final class ClassStepsView extends ClassPage {
    static final String TAB = "steps";

    private final LessonChoice lessons;
    private final StepStatistics statistics;

    ClassStepsView(Classes classes, LessonChoice lessons, StepStatistics statistics) {
        super(classes);
        this.lessons = lessons;
        this.statistics = statistics;
        addAttachListener(event -> event.getUI().getPage().addJsModule("/widgets/prose.js"));
    }

    @Override
    protected Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        return lessons.onceChosen(schoolClass, event.getLocation(), lesson -> figures(schoolClass, lesson));
    }

    private Div figures(SchoolClass schoolClass, Lesson lesson) {
        List<StepFigures> steps = statistics.of(CurrentUser.get(), schoolClass.id(), lesson);
        int members = classes.size(CurrentUser.get(), schoolClass.id());
        Div cards = styled(new Div(), "report-cards");
        for (StepFigures figures : steps) {
            Step step = figures.step();
            figures.predictions().forEach(made -> cards.add(card(lesson, step, made.question(), predictions(made))));
            figures.mistakes()
                    .forEach(made -> cards.add(card(lesson, step, made.question(), mistakes(made, figures.reached()))));
        }
        return styled(
                new Div(
                        lessons.picker(schoolClass, TAB, lesson),
                        panel("Step by step", Bar.progressLegend(), table(lesson, steps, members)),
                        new H2("Predictions and wrong answers"),
                        cards.getComponentCount() > 0
                                ? cards
                                : note("Nobody has tested a prediction or given a wrong answer yet.")),
                "report-stack");
    }

    private static Table table(Lesson lesson, List<StepFigures> steps, int members) {
        var table = new Table(
                "Steps",
                "Step",
                "Of " + count(members, "student"),
                "Reached",
                "Finished",
                "Assisted",
                "Median time",
                "Hints used");
        for (StepFigures step : steps) {
            table.addRow(
                    Formats.step(lesson, step.step()),
                    Bar.ofProgress(members, step.reached(), step.finished(), step.assisted()),
                    Table.figure(step.reached()),
                    Table.figure(step.finished()),
                    Table.figure(step.assisted()),
                    Table.figure(step.reached() == 0 ? Formats.NOTHING : Formats.time(step.medianActive())),
                    Table.figure(step.hints() == 0 ? "0" : step.hints() + " by " + count(step.hinted(), "student")));
        }
        return styled(table, "figures");
    }

    private static List<Component> mistakes(StepFigures.Mistakes mistakes, int reached) {
        Div rows = styled(new Div(), "bar-rows");
        for (StepFigures.WrongAnswer wrong : mistakes.commonest()) {
            rows.add(
                    new Code(wrong.answer()),
                    new Bar(reached).with(wrong.students(), "wrong").labelled(String.valueOf(wrong.students())));
        }
        return List.of(note("The commonest wrong answers, and how many students gave each:"), rows);
    }

    private static List<Component> predictions(StepFigures.Predictions made) {
        Div rows = Bar.ofPredictions(made.low(), made.close(), made.high());
        String unit = (" " + made.question().unit()).stripTrailing();
        return List.of(
                note("Median prediction " + Formats.measure(made.medianPredicted()) + unit + "; median outcome "
                        + Formats.measure(made.medianMeasured()) + unit + "."),
                rows);
    }

    /** Where students get different numbers, the question is shown with those of its first variant. */
    private static Component card(Lesson lesson, Step step, Question question, List<Component> figures) {
        var card = new Section(new H3(Formats.step(lesson, step)), new ProseView(question.ask(), step.variant(0)));
        if (step.variants().size() > 1) {
            card.add(note("Students may have been given different numbers."));
        }
        card.add(figures);
        return styled(card, "dash-panel");
    }
}
