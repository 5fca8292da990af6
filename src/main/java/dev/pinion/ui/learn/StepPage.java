package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.announced;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.LessonStyle.eyebrow;
import static dev.pinion.ui.learn.LessonStyle.title;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Block;
import dev.pinion.lesson.Playground;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.SceneBlock;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A step's blocks in the order written, which is also how a phone stacks them and a screen reader meets them. */
final class StepPage extends Div {
    private final StepModel model;
    private final Div news = announced(styled(new Div(), "learn-spoken"));

    private final Supplier<Component> title;
    private final Consumer<Stage> setUp;
    private final Supplier<Component> foot;

    /** @param served the step as it is served at that moment, which an edit may have given other neighbours */
    StepPage(StepModel model, Supplier<StepRef> served) {
        this(
                model,
                () -> title(model.view(model.stepRef().step().heading())),
                stage -> {},
                () -> new StepFooter(model, served));
    }

    StepPage(StepModel model, Supplier<Component> title, Consumer<Stage> setUp, Supplier<Component> foot) {
        this.model = model;
        this.title = title;
        this.setUp = setUp;
        this.foot = foot;
        build();
    }

    /** "Try it yourself", a teacher's reset and a guest's merged work each bring a new seed, and so other numbers. */
    private void build() {
        long seed = model.progress().seed();
        removeAll();
        model.dropWatchers();
        model.watch(progress -> {
            if (progress.seed() != seed) {
                build();
            }
        });
        StepRef stepRef = model.stepRef();
        var head = new Div(
                eyebrow("Step %d of %d"
                        .formatted(stepRef.number(), stepRef.lesson().steps().size())),
                title.get());
        Div column = styled(new Div(head), "step-column step-opening");
        addClassName("step");
        getElement()
                .setAttribute("data-step", stepRef.step().id())
                .setAttribute(
                        "data-variant",
                        Integer.toString(model.progress().variant().index()));
        add(column);
        for (Block block : stepRef.step().blocks()) {
            switch (block) {
                case Prose prose -> column.add(model.view(prose));
                case Question question -> column.add(slot(question));
                case Playground playground -> {
                    column = styled(new Div(), "step-column");
                    add(new PlaygroundView(model, playground), column);
                }
                case SceneBlock scene -> {
                    var stage = new Stage(stepRef.lesson().id(), stepRef.step().id());
                    setUp.accept(stage);
                    column = styled(new Div(new GoalHelp(model, stage)), "step-column");
                    add(styled(new Div(stage), "step-stage"), column);
                    stepRef.step()
                            .experiment()
                            .map(experiment -> new OwnPoints(model, experiment))
                            .ifPresent(column::addComponentAsFirst);
                }
            }
        }
        column.add(foot.get(), news);
    }

    /** Stays empty, so that nothing of the question is sent, until the task that it waits for is done. */
    private Component slot(Question question) {
        Div slot = styled(new Div(), "step-slot");
        int number = model.stepRef().step().questions().indexOf(question) + 1;
        model.watch(progress -> {
            if (slot.getComponentCount() == 0 && progress.visible(question.id())) {
                slot.add(new QuestionCard(model, question, number));
                if (isAttached()) {
                    news.setText("Question " + number + " has appeared.");
                }
            }
        });
        return slot;
    }
}
