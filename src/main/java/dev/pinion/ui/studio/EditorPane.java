package dev.pinion.ui.studio;

import static dev.pinion.ui.Buttons.onSingleClick;
import static dev.pinion.ui.Buttons.primary;
import static dev.pinion.ui.Buttons.quiet;
import static dev.pinion.ui.Elements.styled;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.contextmenu.SubMenu;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.menubar.MenuBar;
import com.vaadin.flow.component.menubar.MenuBarVariant;
import dev.pinion.catalog.DraftReadResult;
import dev.pinion.catalog.DraftRefusal;
import dev.pinion.catalog.FailedProof;
import dev.pinion.catalog.Starter;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.Toasts;
import java.util.Map;
import java.util.Optional;

/** The editor beside its preview. Each pause in typing saves the text, marks its mistakes and renews the preview. */
final class EditorPane extends Div implements LessonEditor.Listener {
    private final StudioServices studio;
    private final EditingSession session;
    private final LessonEditor editor;
    private final PreviewPane preview;
    private final H1 title = new H1();
    private final Span status = new Span();
    private final DraftMenu more;
    private final Div conflict = styled(new Div(), "studio-conflict");
    private final Div recovered = styled(new Div(), "studio-recovered");
    private final Div failedProof = new Div();
    private final Button saveAsNew = primary("Save as a new draft", this::saveAsNew);

    EditorPane(StudioServices studio, EditingSession session) {
        this.studio = studio;
        this.session = session;
        editor = new LessonEditor(this);
        preview = new PreviewPane(studio.previews(), session.teacher(), editor);
        more = new DraftMenu(studio, session, editor, this::showStatus);
        conflict.getElement().setAttribute("role", "alert");
        recovered.getElement().setAttribute("role", "status");

        Button image = quiet("Add image", () -> {});
        editor.chooseImageOn(image);
        var tools = styled(new Div(insertMenu(), image), "studio-tools");
        var bar = new Div(
                styled(new Div(title, status), "studio-trail"),
                quiet("History", this::openHistory),
                more,
                primary("Publish", this::publish));
        addClassNames("studio", "studio-bench");
        add(
                new Div(styled(bar, "studio-bar"), failedProof),
                conflict,
                recovered,
                styled(new Div(styled(new Div(tools, editor), "studio-source"), preview), "studio-panes"));
    }

    /** Runs again when Vaadin rebuilds the page after a bad connection. The browser then brings back what was unsaved. */
    @Override
    protected void onAttach(AttachEvent event) {
        session.reload();
        editor.open(session.teacher(), session.saved());
        conflict.removeAll();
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
        session.buildOn(version);
    }

    @Override
    public void recovered(String text) {
        session.keep(text);
        recovered.removeAll();
        recovered.add(
                new Span("This browser had other text for this draft that was never saved. It is now in History."),
                quiet("Show it", this::openHistory));
    }

    @Override
    public void moved(int line) {
        preview.follow(line);
    }

    @Override
    public String imageAdded(String fileName, byte[] content) {
        return studio.drafts().addImage(session.teacher(), session.saved().id(), fileName, content);
    }

    private boolean save(String text) {
        try {
            session.save(text);
            editor.saved(session.saved().version());
            conflict.removeAll();
            showStatus();
            return true;
        } catch (RefusedException refused) {
            if (refused.is(DraftRefusal.CONFLICT)) {
                editor.notSaved("Choose which text to keep.");
                showConflict();
            } else if (refused.is(DraftRefusal.GONE)) {
                editor.notSaved("The draft is gone.");
                showGone();
            } else {
                editor.notSaved(refused.getMessage());
            }
        }
        return false;
    }

    private void read(int line) {
        DraftReadResult reading = session.read();
        editor.checkTex(reading.tex());
        reading.revision().ifPresent(revision -> editor.locate(revision.lesson()));
        editor.mark(reading.findings());
        preview.show(reading.revision(), line);
    }

    private void showStatus() {
        title.setText(session.saved().title());
        status.removeAll();
        Optional<FailedProof> failure = studio.drafts().failedProof(session.saved());
        status.add(
                failure.isPresent()
                        ? DraftLabels.failingBadge()
                        : DraftLabels.statusBadge(session.saved().status()));
        failedProof.removeAll();
        failure.ifPresent(found -> failedProof.add(new FailedProofNotice(session.saved(), found)));
        more.fit(session.saved());
    }

    private void showConflict() {
        if (conflict.getComponentCount() == 0) {
            String editorName = session.stored().saved().by();
            conflict.add(
                    new Span((editorName.isEmpty() ? "Someone" : editorName)
                            + " has changed this draft from another page, so your changes here are not saved yet."),
                    primary("Compare and choose", () -> new ConflictDialog(session, this::showReplacedText).open()));
        }
    }

    /** The button stays as it is, because a press of it comes just after the edit that the press sends. */
    private void showGone() {
        if (saveAsNew.getParent().isEmpty()) {
            conflict.removeAll();
            conflict.add(new Span("This draft has been deleted, or is no longer yours to edit."), saveAsNew);
        }
    }

    private void saveAsNew() {
        OrphanedTexts.saveAsNew(studio.drafts(), session.teacher(), session.text());
    }

    private void openHistory() {
        recovered.removeAll();
        new HistoryDialog(session, this::showReplacedText).open();
    }

    private void showReplacedText() {
        conflict.removeAll();
        recovered.removeAll();
        editor.show(session.saved());
        showStatus();
        read(preview.line());
    }

    /** Saving first makes sure that what is checked is what this page shows. */
    private void publish() {
        if (session.catchUp()) {
            showReplacedText();
            Toasts.news("This draft was changed from another page. Look over its latest text, and publish again.");
        } else if (save(session.text())) {
            new PublishDialog(studio, session, editor, this::showStatus).open();
        } else {
            Toasts.news("This text is not saved, so it cannot be published yet.");
        }
    }

    private MenuBar insertMenu() {
        var bar = new MenuBar();
        bar.addThemeVariants(MenuBarVariant.LUMO_TERTIARY, MenuBarVariant.LUMO_DROPDOWN_INDICATORS);
        SubMenu kinds = bar.addItem("Insert").getSubMenu();
        Map<Starter.Kind, SubMenu> menus = Map.of(
                Starter.Kind.MECHANISM, kinds.addItem("Simulation").getSubMenu(),
                Starter.Kind.QUESTION, kinds.addItem("Question").getSubMenu());
        for (Starter starter : Starter.values()) {
            requireNonNull(menus.get(starter.kind()))
                    .addItem(starter.label(), onSingleClick(() -> editor.insert(starter)));
        }
        return bar;
    }
}
