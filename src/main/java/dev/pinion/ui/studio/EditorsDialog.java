package dev.pinion.ui.studio;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.account.Account;
import dev.pinion.catalog.DraftEditors;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.ColleaguePicker;
import dev.pinion.ui.Elements;

/** Who may edit a draft. */
final class EditorsDialog extends Dialog {
    private final DraftEditors editors;
    private final Account teacher;
    private final String draftId;

    EditorsDialog(DraftEditors editors, Account teacher, String draftId) {
        this.editors = editors;
        this.teacher = teacher;
        this.draftId = draftId;
        setHeaderTitle("Editors");
        setWidth("28rem");
        getFooter().add(Buttons.button("Done", this::close));
        show();
    }

    private void show() {
        DraftEditors.Team team = editors.of(teacher, draftId);
        UnorderedList list = styled(new UnorderedList(), "ruled-list");
        team.owner()
                .ifPresent(owner ->
                        list.add(new ListItem(new Span(owner.displayName()), Elements.badge("Owner", "plain"))));
        for (Account editor : team.editors()) {
            var row = new ListItem(new Span(editor.displayName()));
            if (team.mayChange() || editor.id() == teacher.id()) {
                row.add(Buttons.rowButton("Remove", editor.displayName(), () -> remove(editor)));
            }
            list.add(row);
        }
        removeAll();
        add(
                note("Editors can change, publish and unpublish this lesson. So can every admin."),
                list,
                new ColleaguePicker("Add an editor", team.candidates(), colleague -> {
                    editors.add(teacher, draftId, colleague.id());
                    show();
                }));
    }

    private void remove(Account editor) {
        editors.remove(teacher, draftId, editor.id());
        if (editor.id() == teacher.id()) {
            close();
            UI.getCurrent().navigate(StudioServices.ADDRESS);
        } else {
            show();
        }
    }
}
