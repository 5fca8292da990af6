package dev.pinion.ui.studio;

import static dev.pinion.ui.Elements.note;

import com.vaadin.flow.component.AbstractField;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.radiobutton.RadioGroupVariant;
import com.vaadin.flow.component.select.Select;
import dev.pinion.progress.StepOrTaskId;
import dev.pinion.ui.Elements;
import dev.pinion.workflow.RemovedItem;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Says that a step or a task is gone, and asks what has become of it. */
final class RemovedItemRow extends Div {
    /** The choice that is no rename. */
    static final String REMOVED = "";

    private static final int MAX_RADIO_BUTTONS = 3;

    private final RemovedItem removed;

    /** @param choice the id of one of the item's targets, or {@link #REMOVED} */
    RemovedItemRow(RemovedItem removed, String choice, Consumer<String> chosen) {
        this.removed = removed;
        addClassName("studio-loss");
        add(new Paragraph(news()));
        if (removed.targets().isEmpty()) {
            add(note("Their work is hidden, and shows again if it comes back."));
            return;
        }
        List<String> options = Stream.concat(
                        removed.targets().stream().map(RemovedItem.RenameTarget::id), Stream.of(REMOVED))
                .toList();
        var field = options.size() > MAX_RADIO_BUTTONS ? select(options) : radioButtons(options);
        field.setValue(choice);
        field.addValueChangeListener(change -> chosen.accept(change.getValue()));
        add(field);
    }

    private String news() {
        StepOrTaskId subject = removed.subject();
        String who = removed.students() == 0
                ? "No student has yet"
                : Elements.count(removed.students(), "student") + (removed.students() == 1 ? " has" : " have");
        String fate = removed.idIsTaken() ? "has moved or gone" : "is gone";
        if (subject.task().isPresent()) {
            return "The task “%s” of “%s” %s. %s worked on it.".formatted(subject.id(), removed.stepTitle(), fate, who);
        }
        String work = removed.tasks().isEmpty() ? "" : ", with work on “" + String.join("”, “", removed.tasks()) + "”";
        return "The step “%s” (#%s) %s. %s opened it%s.".formatted(removed.stepTitle(), subject.id(), fate, who, work);
    }

    private AbstractField<?, String> select(List<String> options) {
        var select = new Select<String>();
        select.setAriaLabel(question());
        select.setWidthFull();
        select.setItems(options);
        select.setItemLabelGenerator(this::label);
        return select;
    }

    private AbstractField<?, String> radioButtons(List<String> options) {
        var buttons = new RadioButtonGroup<String>();
        buttons.addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        buttons.setAriaLabel(question());
        buttons.setItems(options);
        buttons.setItemLabelGenerator(this::label);
        return buttons;
    }

    private String question() {
        return "What became of “%s”".formatted(removed.subject().task().orElse(removed.stepTitle()));
    }

    private String label(String id) {
        return removed.targets().stream()
                .filter(target -> target.id().equals(id))
                .findFirst()
                .map(target -> "%s “%s”%s: keep their work"
                        .formatted(
                                id.equals(removed.subject().id()) ? "Still" : "Renamed to",
                                target.label(),
                                removed.subject().task().isEmpty() ? " (#" + id + ")" : ""))
                .orElse("Removed: hide their work");
    }
}
