package dev.pinion.ui.studio;

import static dev.pinion.ui.Buttons.primary;
import static dev.pinion.ui.Buttons.quiet;
import static dev.pinion.ui.Dialogs.confirm;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.page.PendingJavaScriptResult;
import dev.pinion.account.Account;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.DraftText;
import dev.pinion.catalog.Drafts;
import tools.jackson.databind.JsonNode;

/** Offers the unsaved texts that this browser keeps for drafts that are gone, as no editor will open on them again. */
final class OrphanedTexts extends Div {
    private final Drafts drafts;
    private final Account teacher;

    OrphanedTexts(Drafts drafts, Account teacher) {
        this.drafts = drafts;
        this.teacher = teacher;
    }

    /** Opens the new draft. */
    static void saveAsNew(Drafts drafts, Account teacher, String text) {
        Draft draft = drafts.createFrom(teacher, text);
        forget(teacher, text);
        UI.getCurrent().navigate(StudioServices.address(draft));
    }

    @Override
    protected void onAttach(AttachEvent event) {
        callBackup("unsavedTexts($0)", String.valueOf(teacher.id())).then(texts -> {
            removeAll();
            for (JsonNode unsaved : texts) {
                if (drafts.find(teacher, unsaved.required("draft").asString()).isEmpty()) {
                    offer(unsaved.required("text").asString());
                }
            }
        });
    }

    private void offer(String text) {
        var row = styled(new Div(), "studio-recovered");
        Runnable discard = () -> {
            forget(teacher, text);
            remove(row);
        };
        row.add(
                new Span("This browser has unsaved text for “%s”, a draft that has been deleted."
                        .formatted(DraftText.title(text).orElse("Untitled"))),
                quiet("Discard", () -> confirm("Discard this text?", "This cannot be undone.", "Discard", discard)),
                primary("Save as a new draft", () -> saveAsNew(drafts, teacher, text)));
        add(row);
    }

    private static void forget(Account teacher, String text) {
        callBackup("forgetText($0, $1)", String.valueOf(teacher.id()), text);
    }

    private static PendingJavaScriptResult callBackup(String call, Object... arguments) {
        return UI.getCurrent()
                .getPage()
                .executeJs(
                        "return import('/widgets/studio-backup.js').then(backup => backup.%s)".formatted(call),
                        arguments);
    }
}
