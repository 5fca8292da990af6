package dev.pinion.ui.learn;

import static dev.pinion.ui.learn.Markup.announced;
import static dev.pinion.ui.learn.Markup.eyebrow;
import static dev.pinion.ui.learn.Markup.styled;
import static dev.pinion.ui.learn.Markup.title;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import dev.pinion.catalog.Place;
import dev.pinion.lesson.Block;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.SceneBlock;
import java.util.function.Consumer;

/** A step's blocks in the order written, which is also how a phone stacks them and a screen reader meets them. */
final class StepPage extends Div {
    private final Desk desk;
    private final Div news = announced(styled(new Div(), "learn-spoken"));

    StepPage(Desk desk) {
        this(desk, title(desk.view(desk.place().step().heading())), stage -> {}, new Onward(desk));
    }

    StepPage(Desk desk, Component title, Consumer<Stage> setUp, Component foot) {
        this.desk = desk;
        Place place = desk.place();
        var head = new Div(
                eyebrow("Step %d of %d"
                        .formatted(place.number(), place.lesson().steps().size())),
                title);
        Div column = styled(new Div(head), "step-column step-opening");
        addClassName("step");
        getElement()
                .setAttribute("data-step", place.step().id())
                .setAttribute(
                        "data-variant", Integer.toString(desk.work().variant().index()));
        add(column);
        for (Block block : place.step().blocks()) {
            switch (block) {
                case Prose prose -> column.add(desk.view(prose));
                case Question question -> column.add(slot(question));
                case SceneBlock scene -> {
                    var stage = new Stage(place.lesson().id(), place.step().id());
                    setUp.accept(stage);
                    column = styled(new Div(new GoalHelp(desk, stage)), "step-column");
                    add(styled(new Div(stage), "step-stage"), column);
                }
            }
        }
        column.add(foot, news);
    }

    /** Stays empty, so that nothing of the question is sent, until the task that it waits for is done. */
    private Component slot(Question question) {
        Div slot = styled(new Div(), "step-slot");
        int number = desk.place().step().questions().indexOf(question) + 1;
        desk.watch(work -> {
            if (slot.getComponentCount() == 0 && work.visible(question.id())) {
                slot.add(new QuestionCard(desk, question, number));
                if (isAttached()) {
                    news.setText("Question " + number + " has appeared.");
                }
            }
        });
        return slot;
    }
}
