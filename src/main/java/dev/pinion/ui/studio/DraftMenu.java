package dev.pinion.ui.studio;

import static dev.pinion.ui.Buttons.onSingleClick;
import static dev.pinion.ui.Dialogs.confirm;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.contextmenu.MenuItem;
import com.vaadin.flow.component.contextmenu.SubMenu;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.menubar.MenuBar;
import com.vaadin.flow.component.menubar.MenuBarVariant;
import com.vaadin.flow.server.streams.DownloadHandler;
import com.vaadin.flow.server.streams.DownloadResponse;
import dev.pinion.account.Account;
import dev.pinion.catalog.Draft;
import dev.pinion.ui.Toasts;
import java.io.ByteArrayInputStream;

/** What is done to a draft less often: share, duplicate, export, unpublish and delete. */
final class DraftMenu extends Div {
    private final StudioServices studio;
    private final EditingSession session;
    private final Account teacher;
    private final String id;
    private final MenuItem unpublish;
    private final MenuItem delete;

    DraftMenu(StudioServices studio, EditingSession session, LessonEditor editor, Runnable statusChanged) {
        this.studio = studio;
        this.session = session;
        teacher = session.teacher();
        id = session.saved().id();
        var bar = new MenuBar();
        bar.addThemeVariants(MenuBarVariant.LUMO_TERTIARY, MenuBarVariant.LUMO_DROPDOWN_INDICATORS);
        add(bar);
        SubMenu items = bar.addItem("More").getSubMenu();
        items.addItem(
                "Editors",
                onSingleClick(
                        () -> Toasts.showingRefusal(() -> new EditorsDialog(studio.editors(), teacher, id).open())));
        items.addItem("Duplicate", onSingleClick(() -> Toasts.showingRefusal(this::duplicate)));
        editor.downloadOn(items.addItem("Export as .md"), session.saved().name() + ".md");
        addZipExport(items);
        unpublish = items.addItem(
                "Unpublish",
                click -> confirm(
                        "Unpublish this lesson?",
                        "Students can no longer open it. Their progress is kept, and returns if you publish it again.",
                        "Unpublish",
                        () -> {
                            session.restate(studio.publisher().unpublish(teacher, id));
                            statusChanged.run();
                        }));
        delete = items.addItem(
                "Delete", click -> confirm("Delete this draft?", "This cannot be undone.", "Delete", this::delete));
    }

    void fit(Draft draft) {
        unpublish.setVisible(draft.status() != Draft.Status.UNPUBLISHED);
        delete.setVisible(draft.lessonId().isEmpty());
    }

    private void duplicate() {
        UI.getCurrent().navigate(StudioServices.address(studio.drafts().duplicate(teacher, id, session.text())));
        Toasts.news("You are now editing the copy.");
    }

    private void delete() {
        studio.drafts().delete(teacher, id);
        UI.getCurrent().navigate(StudioServices.ADDRESS);
    }

    /** A link inside a menu would ignore the keyboard, so the item clicks one that is out of sight. */
    private void addZipExport(SubMenu items) {
        String label = "Export as .zip, with images";
        String fileName = session.saved().name() + ".zip";
        var link = new Anchor(
                DownloadHandler.fromInputStream(download -> {
                    byte[] bytes =
                            studio.drafts().export(teacher, id, session.text()).zip();
                    return new DownloadResponse(
                            new ByteArrayInputStream(bytes), fileName, "application/zip", bytes.length);
                }),
                label);
        link.getStyle().set("display", "none");
        add(link);
        items.addItem(label, onSingleClick(() -> link.getElement().callJsFunction("click")));
    }
}
