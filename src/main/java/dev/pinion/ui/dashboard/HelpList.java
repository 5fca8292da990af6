package dev.pinion.ui.dashboard;

import static dev.pinion.ui.dashboard.Parts.count;
import static dev.pinion.ui.dashboard.Parts.note;
import static dev.pinion.ui.dashboard.Parts.styled;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.report.ClassGrid;
import dev.pinion.school.SchoolClass;
import java.util.List;

/** The students who are stuck, each with the reasons and a link to their work. */
final class HelpList extends Section {
    private record Line(String name, String step, List<String> troubles, String address) {}

    private final SchoolClass schoolClass;
    private final Paragraph summary = note("");
    private final UnorderedList list = styled(new UnorderedList(), "help-list");
    private List<Line> shown = List.of();

    HelpList(SchoolClass schoolClass) {
        this.schoolClass = schoolClass;
        addClassName("dash-panel");
        summary.getElement().setAttribute("role", "status");
        add(new H2("Needs help"), summary, list);
    }

    /** An unchanged list is left alone, so that it keeps the keyboard's focus. */
    void show(ClassGrid grid) {
        List<ClassGrid.Call> calls = grid.needingHelp();
        long students = calls.stream().map(ClassGrid.Call::student).distinct().count();
        String words = students == 0 ? "Nobody is stuck in this lesson." : count(students, "student") + " stuck.";
        if (!words.equals(summary.getText())) {
            summary.setText(words);
        }
        List<Line> lines = calls.stream()
                .map(call -> new Line(
                        call.student().displayName(),
                        (grid.lesson().steps().indexOf(call.step()) + 1) + ". "
                                + call.step().title(),
                        call.standing().troubles(),
                        StudentWorkView.address(schoolClass, grid.lesson(), call.step())
                                + call.student().id()))
                .toList();
        if (!lines.equals(shown)) {
            shown = lines;
            list.removeAll();
            lines.forEach(line -> list.add(item(line)));
        }
    }

    private static ListItem item(Line line) {
        Div reasons = Parts.actions();
        line.troubles().forEach(trouble -> reasons.add(Parts.badge(trouble, "bad")));
        return new ListItem(new Anchor(line.address(), line.name()), note(line.step()), reasons);
    }
}
