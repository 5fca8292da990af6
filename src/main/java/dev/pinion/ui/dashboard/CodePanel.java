package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;

import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Playground;
import dev.pinion.ui.learn.PlaygroundView;
import java.util.Optional;

/** What a student has written in a step's playground, to read and to run. */
final class CodePanel extends Section {
    private final Paragraph unchanged = note("The lesson’s starting code has not been changed.");
    private final PlaygroundView view;

    private CodePanel(StepRef stepRef, Playground playground, Account student) {
        view = PlaygroundView.readOnly(stepRef, playground, student.displayName());
        addClassName("dash-panel");
        add(new H2("Playground"), unchanged, view);
    }

    /** Empty if the step has no playground. */
    static Optional<CodePanel> of(StepRef stepRef, Account student) {
        return stepRef.step().playground().map(playground -> new CodePanel(stepRef, playground, student));
    }

    void show(Optional<String> code) {
        unchanged.setVisible(code.isEmpty());
        view.show(code);
    }
}
