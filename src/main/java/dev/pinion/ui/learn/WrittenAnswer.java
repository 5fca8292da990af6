package dev.pinion.ui.learn;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.dom.DomEvent;
import com.vaadin.flow.dom.DomListenerRegistration;
import dev.pinion.account.Account;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Question;
import dev.pinion.progress.Answer;
import dev.pinion.progress.OpenedRevisions;
import dev.pinion.progress.StudentProgress;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Toasts;
import java.util.List;
import java.util.Map;

/** Where a student writes, hands in and revises a few sentences. The element holds the text until the server has it. */
@Tag("pinion-writing")
@StyleSheet("widgets/writing.css")
final class WrittenAnswer extends Component {

    private static final String TEXT = "event.detail.text";
    private static final String SEEN = "event.detail.seen";
    private static final String NUMBER = "event.detail.number";
    private static final String NAME = "event.detail.name";

    WrittenAnswer(StepModel model, Question question, String labelId, Feedback feedback) {
        getElement()
                .setAttribute("name", model.key(question))
                .setAttribute("labelled-by", labelId)
                .setAttribute("limit", String.valueOf(StudentProgress.MAX_WRITTEN_LENGTH));
        withDraft(getElement().addEventListener("draft", event -> {
                    model.saveDraft(question, text(event), seen(event));
                    getElement()
                            .setProperty(
                                    "acknowledged",
                                    event.getEventData().path(NUMBER).asInt(0));
                }))
                .addEventData(NUMBER);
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

    /** Saves what was still unsent when an answer's step left the page, which tells this element of it. */
    static void saveLastDrafts(Component page, StudentProgress progress, OpenedRevisions opened) {
        page.addClassName("student-pages");
        withDraft(page.getElement().addEventListener("last-draft", event -> {
                    // As StepModel.key writes it.
                    String[] key = event.getEventData().path(NAME).asString("").split("/", -1);
                    Account student = CurrentUser.get();
                    if (key.length == 4 && key[0].equals(String.valueOf(student.id()))) {
                        opened.find(student, key[1], key[2])
                                .ifPresent(step -> Toasts.showingRefusal(
                                        () -> progress.saveDraft(student, step, key[3], text(event), seen(event))));
                    }
                }))
                .addEventData(NAME);
    }

    private static DomListenerRegistration withDraft(DomListenerRegistration listener) {
        return listener.addEventData(TEXT).addEventData(SEEN);
    }

    private static List<String> seen(DomEvent event) {
        return event.getEventData()
                .path(SEEN)
                .valueStream()
                .map(seen -> seen.asString(""))
                .toList();
    }

    private static String text(DomEvent event) {
        return event.getEventData().path(TEXT).asString("");
    }
}
