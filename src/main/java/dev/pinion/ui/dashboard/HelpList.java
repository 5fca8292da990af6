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
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.catalog.Place;
import dev.pinion.lesson.Lesson;
import dev.pinion.report.Stuck;
import dev.pinion.school.SchoolClass;
import java.util.Comparator;
import java.util.List;

/** The students who are stuck, each with the reasons and a link to their work. */
final class HelpList extends Section {
    private static final int MOST_SHOWN = 40;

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

    static long students(List<Stuck> stuck) {
        return stuck.stream().map(Stuck::student).distinct().count();
    }

    /** An unchanged list is left alone, so that it keeps the keyboard's focus. */
    void show(List<Stuck> stuck) {
        String words = (stuck.isEmpty() ? "Nobody is stuck." : count(students(stuck), "student") + " stuck.")
                + (stuck.size() > MOST_SHOWN ? " These are the " + MOST_SHOWN + " most urgent steps." : "");
        if (!words.equals(summary.getText())) {
            summary.setText(words);
        }
        List<Line> lines = stuck.stream()
                .sorted(Comparator.comparing(this::elsewhere))
                .limit(MOST_SHOWN)
                .map(this::line)
                .toList();
        if (!lines.equals(shown)) {
            shown = lines;
            list.removeAll();
            lines.forEach(line -> list.add(item(line)));
        }
    }

    private boolean elsewhere(Stuck stuck) {
        return !stuck.place().lesson().id().equals(lesson.id());
    }

    private Line line(Stuck stuck) {
        Place place = stuck.place();
        return new Line(
                stuck.student().displayName(),
                (elsewhere(stuck) ? place.lesson().title() + " · " : "") + Words.step(place),
                stuck.standing().troubles(),
                "active " + Words.recent(stuck.lastActive()),
                StudentWorkView.address(schoolClass, place.lesson(), place.step())
                        + stuck.student().id());
    }

    private static ListItem item(Line line) {
        Div reasons = Parts.actions();
        line.troubles().forEach(trouble -> reasons.add(Parts.badge(trouble, "bad")));
        var who = new Div(new Anchor(line.address(), line.name()), styled(new Span(line.lastActive()), "dash-note"));
        return new ListItem(styled(who, "help-who"), note(line.step()), reasons);
    }
}
