package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlComponent;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.RolesAllowed;

/** The class's simulations as they run. The element opens a socket of its own, which checks again whose class it is. */
@Route(value = ClassPage.ROUTE + "wall", layout = SiteLayout.class)
@RolesAllowed({"INSTRUCTOR", "TEACHER", "ADMIN"})
@StyleSheet("widgets/wall.css")
public final class ClassWallView extends ClassPage {
    ClassWallView(Classes classes) {
        super(classes);
        addAttachListener(event -> event.getUI().getPage().addJsModule("/widgets/wall.js"));
    }

    @Override
    protected Component content(SchoolClass schoolClass, BeforeEnterEvent event) {
        var wall = new HtmlComponent("pinion-wall");
        wall.getElement().setAttribute("class-id", Long.toString(schoolClass.id()));
        return wall;
    }
}
