package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.badge;
import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.server.streams.UploadEvent;
import dev.pinion.account.PasswordSlip;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.classroom.roster.Roster;
import dev.pinion.classroom.roster.RosterFile;
import dev.pinion.classroom.roster.RosterPlan;
import dev.pinion.classroom.roster.RosterPlan.Action;
import dev.pinion.classroom.roster.RosterPlan.Alternative;
import dev.pinion.classroom.roster.Rosters;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import dev.pinion.ui.Toasts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes a file, shows what would become of each row, and writes nothing until the teacher agrees. */
final class RosterImport extends Section {
    private final Rosters rosters;
    private final SchoolClass schoolClass;
    private final Consumer<List<PasswordSlip>> done;
    private final Div reading = new Div();
    private final Div preview = new Div();
    /** By row, so that the keyboard keeps its place when a choice redraws the preview. */
    private final Map<Integer, Button> firstButtons = new HashMap<>();

    /** @param done is given the new accounts' slips: none if the import was cancelled */
    RosterImport(Rosters rosters, SchoolClass schoolClass, Consumer<List<PasswordSlip>> done) {
        this.rosters = rosters;
        this.schoolClass = schoolClass;
        this.done = done;
        addClassName("dash-panel");

        var upload = new Upload((UploadEvent event) -> {
            byte[] bytes = event.getInputStream().readNBytes(RosterFile.MAX_BYTES + 1);
            var unused = event.getUI().access(() -> read(event.getFileName(), bytes));
        });
        upload.setMaxFiles(1);
        upload.setMaxFileSize(RosterFile.MAX_BYTES);
        upload.setUploadButton(new Button("Choose a file"));
        upload.addFileRejectedListener(rejected -> Toasts.refusal("Choose one file. " + RosterFile.TOO_LARGE));
        upload.addAllFinishedListener(finished -> upload.clearFileList());
        preview.add(actions(cancel()));
        add(
                new H2("Import a roster"),
                note("Use a CSV or Excel file from your school's system, or a list with one name on each line."
                        + " Importing again adds only the new students."),
                upload,
                reading,
                preview);
    }

    private void read(String name, byte[] bytes) {
        Toasts.clearProblem();
        reading.removeAll();
        preview.removeAll();
        preview.add(actions(cancel()));
        reading.add(new H3(name));
        try {
            RosterFile file = RosterFile.read(bytes);
            file.warnings().forEach(warning -> reading.add(alert(warning)));
            reading.add(new ColumnPicker(
                    file, layout -> Toasts.showingRefusal(() -> show(Roster.read(file, layout), Map.of()))));
            show(Roster.read(file, file.guess()), Map.of());
        } catch (RefusedException e) {
            reading.add(alert(String.valueOf(e.getMessage())));
        }
    }

    private void show(Roster roster, Map<Integer, String> choices) {
        RosterPlan plan = rosters.preview(CurrentUser.get(), schoolClass.id(), roster, choices);
        long added = plan.count(Action.CREATE) + plan.count(Action.ENROL);
        long doubtful = plan.lines().stream()
                .filter(line -> !line.alternatives().isEmpty())
                .count();
        Paragraph summary = note(added + " to add, " + plan.count(Action.KEEP) + " in the class already, "
                + plan.count(Action.SKIP) + " skipped. "
                + (doubtful == 0
                        ? ""
                        : "Check the " + count(doubtful, "row") + " with the name of a student of yours. ")
                + "Nothing has been saved yet.");
        summary.getElement().setAttribute("role", "status");
        Button confirm = Buttons.primary("Add " + count(added, "student"), () -> apply(plan));
        confirm.setEnabled(added > 0);

        firstButtons.clear();
        var table = new Table("Preview", "Name", "Username", "Row", "Result", "Note");
        for (RosterPlan.Line line : plan.lines()) {
            table.addRow(
                    line.name(),
                    new Text(line.username()),
                    new Text(Integer.toString(line.row())),
                    result(line.action()),
                    remarks(plan, line));
        }
        preview.removeAll();
        preview.add(actions(confirm, cancel(), summary), table);
    }

    private Div remarks(RosterPlan plan, RosterPlan.Line line) {
        var remarks = new Div(note(line.note()));
        Div buttons = actions();
        for (Alternative alternative : line.alternatives()) {
            String text = alternative.equals(Alternative.NEW_STUDENT)
                    ? "It is someone else"
                    : "Use " + alternative.username() + " (" + alternative.whereabouts() + ")";
            Button button = Buttons.rowButton(text, line.name() + ", row " + line.row(), () -> {
                show(plan.roster(), plan.choosing(line, alternative));
                Optional.ofNullable(firstButtons.get(line.row())).ifPresent(Button::focus);
            });
            firstButtons.putIfAbsent(line.row(), button);
            buttons.add(button);
        }
        if (!line.alternatives().isEmpty()) {
            remarks.add(buttons);
        }
        return remarks;
    }

    private void apply(RosterPlan plan) {
        try {
            done.accept(rosters.apply(CurrentUser.get(), plan));
        } catch (RefusedException outOfDate) {
            show(plan.roster(), plan.choices());
            throw outOfDate;
        }
    }

    private Button cancel() {
        return Buttons.button("Cancel", () -> done.accept(List.of()));
    }

    private static Span result(Action action) {
        return switch (action) {
            case CREATE -> badge("New account", "good");
            case ENROL -> badge("Existing account", "good");
            case KEEP -> badge("In the class", "plain");
            case SKIP -> badge("Skipped", "warn");
        };
    }

    private static Paragraph alert(String text) {
        Paragraph alert = Elements.styled(new Paragraph(text), "dash-alert");
        alert.getElement().setAttribute("role", "alert");
        return alert;
    }
}
