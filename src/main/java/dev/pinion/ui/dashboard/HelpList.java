package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import dev.pinion.report.StuckStudent;
import dev.pinion.ui.Elements;
import java.util.Comparator;
import java.util.List;

/** The students who are stuck, each with the reasons and a link to their work. */
final class HelpList extends Section {
    private static final int MAX_SHOWN = 40;

    private record Line(String name, String step, List<String> troubles, String lastActive, String address) {}

    private final SchoolClass schoolClass;
    private final Lesson lesson;
    private final Paragraph summary = note("");
    private final UnorderedList list = styled(new UnorderedList(), "help-list");
    private List<Line> shown = List.of();

    /** Those stuck in this lesson come first. The rest follow, so that nobody is missed for being behind or ahead. */
    HelpList(SchoolClass schoolClass, Lesson lesson) {
        this.schoolClass = schoolClass;
        this.lesson = lesson;
        addClassName("dash-panel");
        summary.getElement().setAttribute("role", "status");
        add(new H2("Needs help"), summary, list);
    }

    static long students(List<StuckStudent> stuck) {
        return stuck.stream().map(StuckStudent::student).distinct().count();
    }

    /** An unchanged list is left alone, so that it keeps the keyboard's focus. */
    void show(List<StuckStudent> stuck) {
        String words = (stuck.isEmpty() ? "Nobody is stuck." : count(students(stuck), "student") + " stuck.")
                + (stuck.size() > MAX_SHOWN ? " These are the " + MAX_SHOWN + " most urgent steps." : "");
        if (!words.equals(summary.getText())) {
            summary.setText(words);
        }
        List<Line> lines = stuck.stream()
                .sorted(Comparator.comparing(this::elsewhere))
                .limit(MAX_SHOWN)
                .map(this::line)
                .toList();
        if (!lines.equals(shown)) {
            shown = lines;
            list.removeAll();
            lines.forEach(line -> list.add(item(line)));
        }
    }

    private boolean elsewhere(StuckStudent stuck) {
        return !stuck.stepRef().lesson().id().equals(lesson.id());
    }

    private Line line(StuckStudent stuck) {
        StepRef stepRef = stuck.stepRef();
        return new Line(
                stuck.name(),
                (elsewhere(stuck) ? stepRef.lesson().title() + " · " : "") + Formats.step(stepRef),
                stuck.cell().troubles(),
                "active " + Formats.recent(stuck.lastActive()),
                StudentWorkView.address(schoolClass, stepRef.lesson(), stepRef.step())
                        + stuck.student().id());
    }

    private static ListItem item(Line line) {
        Div reasons = Elements.actions();
        line.troubles().forEach(trouble -> reasons.add(Elements.badge(trouble, "bad")));
        var who = new Div(new Anchor(line.address(), line.name()), styled(new Span(line.lastActive()), "note"));
        return new ListItem(styled(who, "help-who"), note(line.step()), reasons);
    }
}
