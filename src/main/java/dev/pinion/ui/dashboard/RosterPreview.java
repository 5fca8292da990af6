package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.account.PasswordSlip;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.classroom.roster.Roster;
import dev.pinion.classroom.roster.RosterFile;
import dev.pinion.classroom.roster.RosterLayout;
import dev.pinion.classroom.roster.RosterPlan;
import dev.pinion.classroom.roster.RosterPlan.Action;
import dev.pinion.classroom.roster.Rosters;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Toasts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * What would become of each row of a roster under one layout. Its controls stay in place as the plan changes, so that none
 * of several quick clicks on a slow connection lands on one that has been replaced.
 */
final class RosterPreview extends Div {
    private final Rosters rosters;
    private final SchoolClass schoolClass;
    private final RosterFile file;
    private final RosterLayout layout;
    private final Map<Integer, Boolean> ticks;
    private final Map<Integer, RosterLineView> lines = new HashMap<>();
    private final Checkbox checked = new Checkbox("I have checked the list below");
    private final Paragraph summary = note("");
    private final Button confirm;
    private RosterPlan plan;

    /** @param ticks the rows that the teacher has ticked or unticked, which this adds to */
    RosterPreview(
            Rosters rosters,
            SchoolClass schoolClass,
            RosterFile file,
            RosterLayout layout,
            Map<Integer, Boolean> ticks,
            Consumer<List<PasswordSlip>> done) {
        this.rosters = rosters;
        this.schoolClass = schoolClass;
        this.file = file;
        this.layout = layout;
        this.ticks = ticks;
        plan = rosters.preview(CurrentUser.get(), schoolClass.id(), Roster.read(file, layout, ticks), Map.of());
        confirm = Buttons.primary("", () -> done.accept(apply()));
        summary.getElement().setAttribute("role", "status");
        checked.addValueChangeListener(change -> show());

        var table = styled(new Table("Preview", "Name", "Username", "Row", "Result", "Note"), "roster-rows");
        for (RosterPlan.Line line : plan.lines()) {
            var view = new RosterLineView(
                    line,
                    ticked -> {
                        tick(line.row(), ticked);
                        Toasts.showingRefusal(() -> replan(plan.choices()));
                    },
                    alternative -> replan(plan.choosing(line, alternative)));
            lines.put(line.row(), view);
            view.addTo(table);
        }
        plan.roster().doubts().forEach(doubt -> add(alert(doubt)));
        if (!plan.roster().doubts().isEmpty()) {
            add(checked);
        }
        add(actions(confirm, Buttons.button("Cancel", () -> done.accept(List.of())), summary), table);
        show();
    }

    /** A tick that only undoes another is forgotten, or it would overrule a column of roles that is chosen later. */
    private void tick(int row, boolean ticked) {
        ticks.remove(row);
        if (Roster.read(file, layout, ticks).students().stream().anyMatch(student -> student.row() == row) != ticked) {
            ticks.put(row, ticked);
        }
    }

    private void replan(Map<Integer, String> choices) {
        plan = rosters.preview(CurrentUser.get(), schoolClass.id(), Roster.read(file, layout, ticks), choices);
        show();
    }

    private void show() {
        long added = plan.count(Action.CREATE) + plan.count(Action.ENROL);
        long doubtful = plan.lines().stream()
                .filter(line -> !line.alternatives().isEmpty())
                .count();
        summary.setText(added + " to add, " + plan.count(Action.KEEP) + " in the class already, "
                + plan.count(Action.SKIP) + " skipped. "
                + (doubtful == 0
                        ? ""
                        : "Check the " + count(doubtful, "row") + " with the name of a student of yours. ")
                + "Nothing has been saved yet.");
        confirm.setText("Add " + count(added, "student"));
        confirm.setEnabled(added > 0 && (plan.roster().doubts().isEmpty() || checked.getValue()));
        Map<Integer, Roster.Skipped> skipped =
                plan.roster().skipped().stream().collect(Collectors.toMap(Roster.Skipped::row, row -> row));
        plan.lines().forEach(line -> requireNonNull(lines.get(line.row())).show(line, skipped.get(line.row())));
    }

    private List<PasswordSlip> apply() {
        try {
            return rosters.apply(CurrentUser.get(), plan);
        } catch (RefusedException outOfDate) {
            replan(plan.choices());
            throw outOfDate;
        }
    }

    static Paragraph alert(String text) {
        Paragraph alert = styled(new Paragraph(text), "dash-alert");
        alert.getElement().setAttribute("role", "alert");
        return alert;
    }
}
