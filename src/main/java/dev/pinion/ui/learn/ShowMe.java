package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.learn.LessonStyle.button;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.lesson.Task;

/** The "Show me" button, with what it costs; or, while it is locked, what unlocks it. */
final class ShowMe extends Div {
    private final HelpButton button;
    private final Paragraph terms = note("");
    private final String howToTry;

    /** @param howToTry a sentence that says what counts as a try, or empty if that is plain */
    ShowMe(Runnable action, String howToTry) {
        this.howToTry = howToTry;
        button = new HelpButton("Show me", action);
        addClassName("task-show-me");
        add(button, terms);
    }

    /**
     * @param name what to call the button while it is locked
     * @param cost a sentence that says what pressing it gives away
     */
    void offer(Task task, String name, int triesLeft, String cost) {
        button.offer(task.id());
        button.setVisible(triesLeft == 0);
        String tries = triesLeft == 1 ? "1 more try" : triesLeft + " more tries";
        terms.setText(
                triesLeft == 0
                        ? cost
                        : name + " unlocks after " + (task.hints().isEmpty() ? "" : "the last hint, or ") + tries + ". "
                                + howToTry);
    }
}
