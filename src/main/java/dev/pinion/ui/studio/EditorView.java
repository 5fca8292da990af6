package dev.pinion.ui.studio;

import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.catalog.Draft;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.RolesAllowed;

/** One draft, open for editing. */
@Route(value = StudioServices.ADDRESS + "/:draft", layout = SiteLayout.class)
@RolesAllowed({"TEACHER", "ADMIN"})
@StyleSheet("widgets/prose.css")
@StyleSheet("widgets/learn.css")
@StyleSheet("widgets/stage.css")
@StyleSheet("widgets/studio.css")
public final class EditorView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final StudioServices studio;
    private String pageTitle = "Studio · Pinion";

    EditorView(StudioServices studio) {
        this.studio = studio;
    }

    @Override
    public String getPageTitle() {
        return pageTitle;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Account teacher = CurrentUser.get();
        Draft draft = event.getRouteParameters()
                .get("draft")
                .flatMap(id -> studio.drafts().find(teacher, id))
                .orElse(null);
        if (draft == null) {
            event.rerouteToError(NotFoundException.class);
            return;
        }
        pageTitle = draft.title() + " · Studio · Pinion";
        removeAll();
        add(new EditorPane(studio, new EditingSession(studio.drafts(), teacher, draft)));
    }
}
