package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.NotFoundException;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;
import java.util.List;

/**
 * The frame of a class's pages: its name above a row of tabs. A tab is a line in {@link #TABS} and a subclass with
 * {@code @Route(value = ClassPage.ROUTE + "address", layout = SiteLayout.class)} and {@code @RolesAllowed}. Whoever does not
 * manage the class is told that the page was not found.
 */
@StyleSheet("widgets/dashboard.css")
public abstract class ClassPage extends Div implements BeforeEnterObserver, HasDynamicTitle {
    public static final String ROUTE = "classes/:id([0-9]{1,18})/";

    private record Tab(String label, String address) {}

    /** A class opens at the first. */
    private static final List<Tab> TABS = List.of(
            new Tab("Progress", ClassProgressView.TAB),
            new Tab("Live class", "live"),
            new Tab("Live wall", "wall"),
            new Tab("Answers", ClassAnswersView.TAB),
            new Tab("Steps", ClassStepsView.TAB),
            new Tab("Grades", ClassGradesView.TAB),
            new Tab("People", "people"),
            new Tab("Lessons", "lessons"));

    protected final Classes classes;

    private String title = "Pinion";

    protected ClassPage(Classes classes) {
        this.classes = classes;
        addClassName("dash");
    }

    /** What goes under the tabs. It may throw {@link RefusedException}. */
    protected abstract Component content(SchoolClass schoolClass, BeforeEnterEvent event);

    public static String address(SchoolClass schoolClass) {
        return address(schoolClass, TABS.getFirst().address());
    }

    public static String address(SchoolClass schoolClass, String tab) {
        return "classes/" + schoolClass.id() + "/" + tab;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        removeAll();
        try {
            SchoolClass schoolClass = classes.get(
                    CurrentUser.get(), event.getRouteParameters().getLong("id").orElseThrow());
            add(head(schoolClass), tabs(schoolClass, event.getLocation()), content(schoolClass, event));
        } catch (RefusedException e) {
            event.rerouteToError(NotFoundException.class);
        }
    }

    @Override
    public String getPageTitle() {
        return title;
    }

    private Component head(SchoolClass schoolClass) {
        var name = new H1();
        Runnable showName = () -> {
            name.setText(classes.distinctName(CurrentUser.get(), schoolClass.id()));
            title = name.getText() + " · Pinion";
        };
        showName.run();
        Button rename = Buttons.rowButton("Rename", "this class", () -> {
            var entry = new TextField(
                    "Class name",
                    classes.get(CurrentUser.get(), schoolClass.id()).name(),
                    "");
            entry.setAutofocus(true);
            Dialogs.ask(
                    "Rename the class",
                    "Rename",
                    () -> {
                        classes.rename(CurrentUser.get(), schoolClass.id(), entry.getValue());
                        showName.run();
                        UI.getCurrent().getPage().setTitle(title);
                    },
                    entry);
        });
        Button delete = Buttons.rowButton(
                "Delete",
                "this class",
                () -> Dialogs.confirm(
                        "Delete " + name.getText() + "?",
                        "Its code and its assignments go. Its students keep their accounts and their work.",
                        "Delete class",
                        () -> {
                            classes.delete(CurrentUser.get(), schoolClass.id());
                            UI.getCurrent().navigate("classes");
                        }));
        return styled(new Div(name, Elements.actions(rename, delete)), "dash-head");
    }

    private static Component tabs(SchoolClass schoolClass, Location here) {
        Nav tabs = styled(new Nav(), "dash-tabs");
        tabs.setAriaLabel("Class");
        for (Tab tab : TABS) {
            var link = new Anchor(address(schoolClass, tab.address()), tab.label());
            if (here.getSegments().get(2).equals(tab.address())) {
                link.getElement().setAttribute("aria-current", "page");
            }
            tabs.add(link);
        }
        return tabs;
    }
}
