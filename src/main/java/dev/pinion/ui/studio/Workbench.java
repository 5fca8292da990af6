package dev.pinion.ui.studio;

import static dev.pinion.ui.studio.Pieces.badge;
import static dev.pinion.ui.studio.Pieces.primary;
import static dev.pinion.ui.studio.Pieces.quiet;
import static dev.pinion.ui.studio.Pieces.styled;
import static dev.pinion.ui.studio.Pieces.tell;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.contextmenu.SubMenu;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.menubar.MenuBar;
import com.vaadin.flow.component.menubar.MenuBarVariant;
import dev.pinion.catalog.DraftException;
import dev.pinion.catalog.Reading;
import dev.pinion.catalog.Starter;
import java.util.Map;

/** The editor beside its preview. Each pause in typing saves the text, marks its mistakes and renews the preview. */
final class Workbench extends Div implements LessonEditor.Listener {
    private final Studio studio;
    private final Manuscript manuscript;
    private final LessonEditor editor;
    private final PreviewPane preview;
    private final H1 title = new H1();
    private final Span status = new Span();
    private final DraftMenu more;
    private final Div conflict = styled(new Div(), "studio-conflict");

    Workbench(Studio studio, Manuscript manuscript) {
        this.studio = studio;
        this.manuscript = manuscript;
        editor = new LessonEditor(manuscript.teacher(), manuscript.saved(), this);
        preview = new PreviewPane(studio.previews(), manuscript.teacher());
        more = new DraftMenu(studio, manuscript, this::showStatus);
        conflict.getElement().setAttribute("role", "alert");

        Button image = quiet("Add image", () -> {});
        editor.chooseImageOn(image);
        var tools = styled(new Div(insertMenu(), image), "studio-tools");
        var bar = new Div(
                styled(new Div(title, status), "studio-trail"),
                quiet("History", () -> new HistoryDialog(manuscript, this::showReplacedText).open()),
                more,
                primary("Publish", this::publish));
        addClassNames("studio", "studio-bench");
        add(
                styled(bar, "studio-bar"),
                conflict,
                styled(new Div(styled(new Div(tools, editor), "studio-source"), preview), "studio-panes"));
        showStatus();
        read(1);
    }

    @Override
    public void edited(String text, int line) {
        save(text);
        read(line);
    }

    @Override
    public void resumed(int version) {
        manuscript.buildOn(version);
    }

    @Override
    public void moved(int line) {
        preview.follow(line);
    }

    @Override
    public String imageAdded(String fileName, byte[] content) {
        return studio.drafts().addImage(manuscript.teacher(), manuscript.saved().id(), fileName, content);
    }

    private boolean save(String text) {
        try {
            manuscript.save(text);
            editor.saved(manuscript.saved().version());
            conflict.removeAll();
            showStatus();
            return true;
        } catch (DraftException.Conflict overtaken) {
            editor.notSaved("Choose which text to keep.");
            showConflict();
        } catch (DraftException refused) {
            editor.notSaved(String.valueOf(refused.getMessage()));
        }
        return false;
    }

    private void read(int line) {
        Reading reading = manuscript.read();
        editor.mark(reading.findings());
        preview.show(reading.revision(), line);
    }

    private void showStatus() {
        title.setText(manuscript.saved().title());
        status.removeAll();
        status.add(badge(manuscript.saved().status()));
        more.fit(manuscript.saved());
    }

    private void showConflict() {
        if (conflict.getComponentCount() == 0) {
            String editorName = manuscript.stored().saved().by();
            conflict.add(
                    new Span((editorName.isEmpty() ? "Someone" : editorName)
                            + " has changed this draft from another page, so your changes here are not saved yet."),
                    primary("Compare and choose", () -> new ConflictDialog(manuscript, this::showReplacedText).open()));
        }
    }

    private void showReplacedText() {
        conflict.removeAll();
        editor.replace(manuscript.saved());
        showStatus();
        read(preview.line());
    }

    /** Saving first makes sure that what is checked is what this page shows. */
    private void publish() {
        if (!save(manuscript.text())) {
            tell("This text is not saved, so it cannot be published yet.");
            return;
        }
        new PublishDialog(studio, manuscript, editor, this::showStatus).open();
    }

    private MenuBar insertMenu() {
        var bar = new MenuBar();
        bar.addThemeVariants(MenuBarVariant.LUMO_TERTIARY, MenuBarVariant.LUMO_DROPDOWN_INDICATORS);
        SubMenu kinds = bar.addItem("Insert").getSubMenu();
        Map<Starter.Kind, SubMenu> menus = Map.of(
                Starter.Kind.MECHANISM, kinds.addItem("Simulation").getSubMenu(),
                Starter.Kind.QUESTION, kinds.addItem("Question").getSubMenu());
        for (Starter starter : Starter.values()) {
            requireNonNull(menus.get(starter.kind())).addItem(starter.label(), click -> editor.insert(starter));
        }
        return bar;
    }
}
