package dev.pinion.ui.learn;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.dom.DomEvent;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Question;
import dev.pinion.progress.Answer;
import dev.pinion.progress.StudentProgress;
import dev.pinion.ui.Elements;
import dev.pinion.ui.Toasts;
import java.util.List;
import java.util.Map;

/** Where a student writes, hands in and revises a few sentences. The element holds the text until the server has it. */
@Tag("pinion-writing")
@StyleSheet("widgets/writing.css")
final class WrittenAnswer extends Component {

    private static final String TEXT = "event.detail.text";
    private static final String SEEN = "event.detail.seen";

    WrittenAnswer(StepModel model, Question question, String labelId, Feedback feedback) {
        getElement()
                .setAttribute("name", model.key(question))
                .setAttribute("labelled-by", labelId)
                .setAttribute("limit", String.valueOf(StudentProgress.MAX_WRITTEN_LENGTH));
        getElement()
                .addEventListener(
                        "draft",
                        event -> model.saveDraft(
                                question,
                                text(event),
                                event.getEventData()
                                        .path(SEEN)
                                        .valueStream()
                                        .map(seen -> seen.asString(""))
                                        .toList()))
                .addEventData(TEXT)
                .addEventData(SEEN);
        // Another tab may have written more, and saving a draft tells no page.
        getElement()
                .addEventListener("focusin", event -> Toasts.showingRefusal(model::refresh))
                .setFilter("event.target.tagName === 'TEXTAREA'");
        getElement()
                .addEventListener(
                        "hand-in",
                        event -> model.answer(question, text(event), Map.of()).ifPresent(mark -> {
                            if (mark instanceof Mark.Unreadable unreadable) {
                                feedback.query(unreadable.message());
                            } else {
                                feedback.sayHandedIn();
                                Elements.focus(feedback);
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

    private static String text(DomEvent event) {
        return event.getEventData().path(TEXT).asString("");
    }
}
