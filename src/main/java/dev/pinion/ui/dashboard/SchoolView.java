package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Permissions;
import dev.pinion.catalog.Catalog;
import dev.pinion.classroom.Classes;
import dev.pinion.live.play.ServerLoad;
import dev.pinion.report.Overviews;
import dev.pinion.storage.DailyBackups;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.RolesAllowed;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Optional;

/** The admin's dashboard: how the school, its lessons and its server are doing. */
@Route(value = SchoolView.ADDRESS, layout = SiteLayout.class)
@PageTitle("School · Pinion")
@RolesAllowed("ADMIN")
@StyleSheet("widgets/dashboard.css")
public final class SchoolView extends Div implements BeforeEnterObserver {
    static final String ADDRESS = "school";

    private final Overviews overviews;
    private final Classes classes;
    private final Catalog catalog;
    private final Clock clock;
    private final Div filters = new Div();
    private final Div figures = styled(new Div(), "report-stack");

    SchoolView(
            Overviews overviews,
            Classes classes,
            Catalog catalog,
            Clock clock,
            ServerLoad load,
            Permissions permissions,
            Optional<DailyBackups> backups) {
        this.overviews = overviews;
        this.classes = classes;
        this.catalog = catalog;
        this.clock = clock;
        addClassName("dash");
        Div panels = styled(new Div(filters, figures, new LoadPanel(load, permissions)), "report-stack");
        // A backup that fails must not wait at the foot of a long page.
        backups.ifPresent(daily -> panels.addComponentAtIndex(
                daily.failure().isPresent() ? 0 : panels.getComponentCount(), new BackupPanel(daily)));
        add(styled(new Div(new H1("School")), "dash-head"), panels);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        var bar = new FilterBar(
                event.getLocation().getQueryParameters(),
                classes.managedBy(CurrentUser.get()),
                catalog.revisions(),
                LocalDate.now(clock.withZone(BrowserTime.zone())));
        filters.removeAll();
        filters.add(bar);
        figures.removeAll();
        try {
            figures.add(OverviewPanels.of(overviews.of(CurrentUser.get(), bar.filter())));
        } catch (DateTimeException refusal) {
            Paragraph alert = styled(new Paragraph(refusal.getMessage()), "dash-alert");
            alert.getElement().setAttribute("role", "alert");
            figures.add(alert);
        }
    }
}
