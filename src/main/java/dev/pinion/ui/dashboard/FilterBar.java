package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.router.QueryParameters;
import dev.pinion.catalog.Revision;
import dev.pinion.classroom.Namesakes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.report.OverviewFilter;
import dev.pinion.ui.BrowserTime;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The overview's filters. They are kept in the address, so that Back and a bookmark work. */
final class FilterBar extends Div {
    private static final int USUAL_DAYS = 30;
    private static final String ALL = "";

    private final QueryParameters asked;
    private final Select<String> schoolClass;
    private final Select<String> lesson;
    private final DateField from;
    private final DateField to;

    /** Whatever the address gets wrong, such as a class that has been deleted, is left unfiltered, as the fields show. */
    FilterBar(QueryParameters asked, List<SchoolClass> classes, List<Revision> lessons, LocalDate today) {
        this.asked = asked;
        var classNames = new LinkedHashMap<>(Map.of(ALL, "All students"));
        Function<SchoolClass, String> names = Namesakes.amongClasses(classes);
        classes.forEach(each -> classNames.put(String.valueOf(each.id()), names.apply(each)));
        var titles = new LinkedHashMap<>(Map.of(ALL, "All lessons"));
        lessons.forEach(each -> titles.put(each.lesson().id(), each.lesson().title()));
        schoolClass = choice("Class", classNames);
        lesson = choice("Lesson", titles);
        to = day("To", today);
        from = day("From", to.getValue().minusDays(USUAL_DAYS - 1));
        addClassName("report-filters");
        add(schoolClass, lesson, from, to, from.error(), to.error());
    }

    /** @throws DateTimeException if the dates make no sense */
    OverviewFilter filter() {
        return new OverviewFilter(
                chosen(schoolClass).map(Long::valueOf),
                chosen(lesson),
                from.getValue(),
                to.getValue(),
                BrowserTime.zone());
    }

    private Select<String> choice(String label, Map<String, String> names) {
        var select = new Select<String>();
        select.setLabel(label);
        select.setItems(names.keySet());
        select.setItemLabelGenerator(names::get);
        select.setValue(
                asked.getSingleParameter(key(label)).filter(names::containsKey).orElse(ALL));
        select.addValueChangeListener(change -> go(label, change.getValue()));
        return select;
    }

    private DateField day(String label, LocalDate usual) {
        var picker = new DateField(
                asked.getSingleParameter(key(label)).flatMap(FilterBar::parse).orElse(usual),
                day -> go(label, day == null ? ALL : day.toString()));
        picker.setLabel(label);
        return picker;
    }

    private void go(String label, String value) {
        UI.getCurrent()
                .navigate(
                        SchoolView.ADDRESS,
                        value.equals(ALL) ? asked.excluding(key(label)) : asked.merging(key(label), value));
    }

    private static Optional<String> chosen(Select<String> select) {
        return select.getOptionalValue().filter(value -> !value.equals(ALL));
    }

    private static String key(String label) {
        return label.toLowerCase(Locale.ROOT);
    }

    private static Optional<LocalDate> parse(String text) {
        try {
            return Optional.of(LocalDate.parse(text)).filter(day -> day.getYear() > 0 && day.getYear() <= 9999);
        } catch (DateTimeException notADate) {
            return Optional.empty();
        }
    }
}
