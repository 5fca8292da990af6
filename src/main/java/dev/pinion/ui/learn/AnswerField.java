package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.CheckboxGroup;
import com.vaadin.flow.component.checkbox.CheckboxGroupVariant;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.radiobutton.RadioGroupVariant;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.renderer.ComponentRenderer;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pinion.formula.FormulaException;
import dev.pinion.formula.Numbers;
import dev.pinion.formula.TypedNumber;
import dev.pinion.lesson.AnswerForm;
import dev.pinion.lesson.AnswerForm.Options.Option;
import dev.pinion.progress.StudentProgress;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The view of an {@link AnswerForm}, seen as a field whose value is the answer's text. */
record AnswerField(List<Component> parts, Supplier<String> read, Consumer<String> write, Runnable lock) {

    /** @param labelId the id of the element that asks the question */
    static AnswerField options(AnswerForm.Options form, Function<Option, Component> label, String labelId) {
        return form.multiple() ? several(form, label, labelId) : one(form, label, labelId);
    }

    private static AnswerField one(AnswerForm.Options form, Function<Option, Component> label, String labelId) {
        var group = new RadioButtonGroup<Option>();
        group.addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        group.setAriaLabelledBy(labelId);
        group.setRenderer(new ComponentRenderer<>(label::apply));
        group.setItems(form.options());
        return new AnswerField(
                List.of(group),
                () -> AnswerForm.Options.answer(
                        group.getOptionalValue().stream().toList()),
                answer -> form.picked(answer).forEach(group::setValue),
                () -> group.setReadOnly(true));
    }

    private static AnswerField several(AnswerForm.Options form, Function<Option, Component> label, String labelId) {
        var group = new CheckboxGroup<Option>();
        group.addThemeVariants(CheckboxGroupVariant.LUMO_VERTICAL);
        group.setAriaLabelledBy(labelId);
        group.setHelperText("Choose all that apply.");
        group.setRenderer(new ComponentRenderer<>(label::apply));
        group.setItems(form.options());
        return new AnswerField(
                List.of(group),
                () -> AnswerForm.Options.answer(group.getValue()),
                answer -> group.setValue(Set.copyOf(form.picked(answer))),
                () -> group.setReadOnly(true));
    }

    static AnswerField number(String unit, String labelId) {
        TextField field = textField(unit, labelId);
        Div reading = styled(new Div(), "task-reading");
        field.addValueChangeListener(change -> reading.setText(reading(change.getValue(), unit)));
        return typed(field, reading);
    }

    /** Empty for a plain number, which has only the one reading. */
    private static String reading(String typed, String unit) {
        return !typed.strip().matches("-?\\d*\\.?\\d*")
                        && TypedNumber.read(typed, unit) instanceof TypedNumber.Value number
                ? ("Read as " + Numbers.format(number.value()) + " " + unit).strip()
                : "";
    }

    static AnswerField formula(AnswerForm.Maths form, String labelId) {
        TextField field = styled(textField("", labelId), "formula");
        Div preview = styled(new Div(preview(form, "")), "task-preview");
        field.addValueChangeListener(change -> {
            preview.removeAll();
            preview.add(preview(form, change.getValue()));
        });
        return typed(field, preview);
    }

    private static Component preview(AnswerForm.Maths form, String typed) {
        if (typed.isBlank()) {
            return note("Write it in " + String.join(", ", form.variables()) + ", with + - * / ^ and brackets.");
        }
        try {
            return new ProseView("\\displaystyle " + form.tex().apply(typed));
        } catch (FormulaException unfinished) {
            return note("Not a formula yet: " + unfinished.getMessage());
        }
    }

    private static AnswerField typed(TextField field, Component... more) {
        return new AnswerField(
                Stream.concat(Stream.of(field), Stream.of(more)).toList(),
                field::getValue,
                field::setValue,
                () -> field.setReadOnly(true));
    }

    /** Plain text, as a number may be {@code 1/2} or {@code pi}, and a phone's number pad may have no minus. */
    private static TextField textField(String unit, String labelId) {
        var field = new TextField();
        field.setAriaLabelledBy(labelId);
        field.setPlaceholder("Your answer");
        field.setMaxLength(StudentProgress.MAX_ANSWER_LENGTH);
        field.setValueChangeMode(ValueChangeMode.EAGER);
        field.getElement()
                .setAttribute("autocomplete", "off")
                .setAttribute("autocapitalize", "none")
                .setAttribute("spellcheck", "false");
        if (!unit.isEmpty()) {
            field.setSuffixComponent(new Span(unit));
        }
        return field;
    }
}
