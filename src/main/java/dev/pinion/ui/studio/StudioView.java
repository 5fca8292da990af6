package dev.pinion.ui.studio;

import static dev.pinion.ui.Buttons.button;
import static dev.pinion.ui.Buttons.primary;
import static dev.pinion.ui.Buttons.quiet;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.studio.DraftLabels.stamp;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.FailedProof;
import dev.pinion.catalog.Revision;
import dev.pinion.lesson.Lesson;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lessons that a teacher can edit, the others that they can copy, and the ways to begin a new one. */
@Route(value = StudioServices.ADDRESS, layout = SiteLayout.class)
@RolesAllowed({"TEACHER", "ADMIN"})
@PageTitle("Studio · Pinion")
@StyleSheet("widgets/studio.css")
public final class StudioView extends Div {
    private final StudioServices studio;
    private final Account teacher = CurrentUser.get();
    private boolean leaving;

    StudioView(StudioServices studio) {
        this.studio = studio;
        addClassNames("studio", "studio-home");
        add(styled(
                new Div(
                        new H1("Studio"),
                        button("Import", () -> new ImportDialog(studio.drafts(), teacher).open()),
                        primary("New lesson", this::askForTitle)),
                "studio-head"));

        add(new OrphanedTexts(studio.drafts(), teacher));
        for (String file : studio.catalog().filesBeingProved()) {
            add(note("%s is still being proved. Students get it once it has passed; reload to see whether it has."
                    .formatted(file)));
        }
        add(new BrokenFiles(studio.catalog().brokenFiles()));

        List<Draft> drafts = studio.drafts().editableBy(teacher);
        add(new H2(teacher.role() == Role.ADMIN ? "Written in the studio" : "Your lessons"));
        add(
                drafts.isEmpty()
                        ? styled(
                                note("Nothing here yet. Start a new lesson, or duplicate one that is being taught."),
                                "studio-empty")
                        : list(drafts.stream().map(this::row)));

        Set<String> own =
                drafts.stream().flatMap(draft -> draft.lessonId().stream()).collect(Collectors.toSet());
        List<Lesson> others = studio.catalog().revisions().stream()
                .map(Revision::lesson)
                .filter(lesson -> studio.catalog().isFromFolder(lesson.id()) || !own.contains(lesson.id()))
                .toList();
        if (!others.isEmpty()) {
            add(new H2("Read-only lessons"), list(others.stream().map(this::row)));
        }
    }

    private static Component list(Stream<ListItem> rows) {
        return styled(new UnorderedList(rows.toArray(ListItem[]::new)), "studio-list");
    }

    private ListItem row(Draft draft) {
        Paragraph details = note(draft.lessonId().orElse(draft.name()) + " · saved ");
        details.add(stamp(draft.saved().at(), draft.saved().by()));
        var text = new Div(new Anchor(StudioServices.address(draft), draft.title()), details);
        Optional<FailedProof> failure = studio.drafts().failedProof(draft);
        failure.ifPresent(found -> text.add(new FailedProofNotice(draft, found)));
        return new ListItem(
                text, failure.isPresent() ? DraftLabels.failingBadge() : DraftLabels.statusBadge(draft.status()));
    }

    private ListItem row(Lesson lesson) {
        String origin = studio.catalog().isFromFolder(lesson.id()) ? "from a file" : "by another teacher";
        Button duplicate = quiet(
                "Duplicate to edit", () -> makeAndOpen(() -> studio.drafts().duplicateServed(teacher, lesson.id())));
        duplicate.setAriaLabel("Duplicate to edit: " + lesson.title());
        return new ListItem(
                new Div(
                        new Anchor(StudioServices.addressForStudents(lesson.id()), lesson.title()),
                        note(lesson.id() + " · " + origin)),
                duplicate);
    }

    private void askForTitle() {
        var dialog = new Dialog("New lesson");
        var title = new TextField("Title");
        title.setWidthFull();
        title.setManualValidation(true);
        Button create = primary("Create", () -> {
            try {
                makeAndOpen(() -> studio.drafts().create(teacher, title.getValue()));
                dialog.close();
            } catch (RefusedException refused) {
                title.setErrorMessage(refused.getMessage());
                title.setInvalid(true);
            }
        });
        create.addClickShortcut(Key.ENTER).listenOn(title).resetFocusOnActiveElement();
        dialog.setWidth("26rem");
        dialog.add(title);
        dialog.getFooter().add(quiet("Cancel", dialog::close), create);
        dialog.open();
        title.focus();
    }

    /** On a slow connection this page stays up for a while, and a second press must not make a second draft. */
    private void makeAndOpen(Supplier<Draft> draft) {
        if (!leaving) {
            String address = StudioServices.address(draft.get());
            leaving = true;
            UI.getCurrent().navigate(address);
        }
    }
}
