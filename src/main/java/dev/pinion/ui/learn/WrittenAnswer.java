package dev.pinion.ui.learn;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.StyleSheet;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Question;
import dev.pinion.progress.Answer;
import dev.pinion.progress.StudentProgress;
import java.util.List;
import java.util.Map;

/** Where a student writes, hands in and revises a few sentences. The element holds the text until the server has it. */
@Tag("pinion-writing")
@StyleSheet("widgets/writing.css")
final class WrittenAnswer extends Component {

    private static final String TEXT = "event.detail.text";

    WrittenAnswer(StepModel model, Question question, String labelId, Feedback feedback) {
        getElement()
                .setAttribute("name", model.key(question))
                .setAttribute("labelled-by", labelId)
                .setAttribute("limit", String.valueOf(StudentProgress.MAX_WRITTEN_LENGTH));
        DraftEvents.listen(this, "textarea", model, (text, seen) -> model.saveDraft(question, text, seen));
        getElement()
                .addEventListener(
                        "hand-in",
                        event -> model.answer(
                                        question,
                                        event.getEventData().path(TEXT).asString(""),
                                        Map.of())
                                .ifPresent(mark -> {
                                    if (mark instanceof Mark.Unreadable unreadable) {
                                        feedback.query(unreadable.message());
                                    } else {
                                        feedback.sayHandedIn();
                                    }
                                }))
                .addEventData(TEXT);
        model.watch(progress -> {
            List<Answer> versions = progress.answers(question.id());
            getElement().setProperty("saved", progress.draft(question.id()).orElse(""));
            getElement()
                    .setProperty(
                            "answer",
                            versions.isEmpty() ? "" : versions.getLast().response());
        });
        addAttachListener(attach -> attach.getUI().getPage().addJsModule("/widgets/writing.js"));
    }
}
