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
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.ChoiceQuestion;
import dev.pinion.lesson.question.ChoiceQuestion.Option;
import dev.pinion.lesson.question.FormulaQuestion;
import dev.pinion.lesson.question.NumberQuestion;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.progress.Questions;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The controls with which one type of question is answered, seen as a field whose value is the answer's text. */
record AnswerField(List<Component> parts, Supplier<String> read, Consumer<String> write, Runnable lock) {

    /** @param labelId the id of the element that asks the question */
    static AnswerField of(Question question, StepModel model, String labelId) {
        return switch (question) {
            case ChoiceQuestion choice ->
                choice.multiple() ? several(choice, model, labelId) : one(choice, model, labelId);
            case NumberQuestion number -> typed(textField(number.unit(), labelId));
            case Prediction prediction -> typed(textField(prediction.unit(), labelId));
            case FormulaQuestion formula -> formula(formula, labelId);
            default -> throw new IllegalArgumentException(question.id());
        };
    }

    private static AnswerField one(ChoiceQuestion question, StepModel model, String labelId) {
        var group = new RadioButtonGroup<Option>();
        group.addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        group.setAriaLabelledBy(labelId);
        group.setRenderer(new ComponentRenderer<>(option -> model.view(option.text())));
        group.setItems(question.shuffled(model.work().seed()));
        return new AnswerField(
                List.of(group),
                () -> question.answer(group.getOptionalValue().stream().toList()),
                answer -> question.picked(answer).forEach(group::setValue),
                () -> group.setReadOnly(true));
    }

    private static AnswerField several(ChoiceQuestion question, StepModel model, String labelId) {
        var group = new CheckboxGroup<Option>();
        group.addThemeVariants(CheckboxGroupVariant.LUMO_VERTICAL);
        group.setAriaLabelledBy(labelId);
        group.setHelperText("Choose all that apply.");
        group.setRenderer(new ComponentRenderer<>(option -> model.view(option.text())));
        group.setItems(question.shuffled(model.work().seed()));
        return new AnswerField(
                List.of(group),
                () -> question.answer(group.getValue()),
                answer -> group.setValue(Set.copyOf(question.picked(answer))),
                () -> group.setReadOnly(true));
    }

    private static AnswerField formula(FormulaQuestion question, String labelId) {
        TextField field = styled(textField("", labelId), "formula");
        Div preview = styled(new Div(preview(question, "")), "task-preview");
        field.addValueChangeListener(change -> {
            preview.removeAll();
            preview.add(preview(question, change.getValue()));
        });
        return typed(field, preview);
    }

    private static Component preview(FormulaQuestion question, String typed) {
        if (typed.isBlank()) {
            return note("Write it in " + String.join(", ", question.variables()) + ", with + - * / ^ and brackets.");
        }
        try {
            return new ProseView("\\displaystyle " + question.read(typed).tex());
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
        field.setMaxLength(Questions.MAX_ANSWER_LENGTH);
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
