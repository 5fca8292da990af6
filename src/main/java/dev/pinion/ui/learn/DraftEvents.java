package dev.pinion.ui.learn;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.dom.DomEvent;
import com.vaadin.flow.dom.DomListenerRegistration;
import dev.pinion.account.Account;
import dev.pinion.progress.OpenedRevisions;
import dev.pinion.progress.StudentProgress;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Toasts;
import java.util.List;
import java.util.function.BiConsumer;

/** The server's side of {@code writing/draft.ts}, which saves a written answer or a playground's code as it is typed. */
final class DraftEvents {
    private static final String TEXT = "event.detail.text";
    private static final String SEEN = "event.detail.seen";
    private static final String NUMBER = "event.detail.number";
    private static final String NAME = "event.detail.name";

    private DraftEvents() {}

    /**
     * @param field selects what is typed into
     * @param save is given the text, and the drafts that it may replace
     */
    static void listen(Component editor, String field, StepModel model, BiConsumer<String, List<String>> save) {
        withDraft(editor.getElement().addEventListener("draft", event -> {
                    save.accept(text(event), seen(event));
                    editor.getElement()
                            .setProperty(
                                    "acknowledged",
                                    event.getEventData().path(NUMBER).asInt(0));
                }))
                .addEventData(NUMBER);
        // Another tab may have written more, and saving a draft tells no page.
        editor.getElement()
                .addEventListener("focusin", event -> Toasts.showingRefusal(model::refresh))
                .setFilter("event.target.matches('" + field + "')");
    }

    /** Saves what was still unsent when an editor's step left the page, which tells this element of it. */
    static void saveLastDrafts(Component page, StudentProgress progress, OpenedRevisions opened) {
        page.addClassName("student-pages");
        withDraft(page.getElement().addEventListener("last-draft", event -> {
                    // As StepModel.key writes it.
                    String[] key = event.getEventData().path(NAME).asString("").split("/", -1);
                    Account student = CurrentUser.get();
                    if (key.length < 3 || !key[0].equals(String.valueOf(student.id()))) {
                        return;
                    }
                    opened.find(student, key[1], key[2])
                            .ifPresent(step -> Toasts.showingRefusal(() -> {
                                if (key.length == 3) {
                                    progress.saveCode(student, step, text(event), seen(event));
                                } else {
                                    progress.saveDraft(student, step, key[3], text(event), seen(event));
                                }
                            }));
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
