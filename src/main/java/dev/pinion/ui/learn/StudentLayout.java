package dev.pinion.ui.learn;

import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.HtmlComponent;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.ParentLayout;
import com.vaadin.flow.router.RouterLayout;
import dev.pinion.progress.Comments;
import dev.pinion.progress.OpenedRevisions;
import dev.pinion.progress.PastRevisions;
import dev.pinion.progress.StudentProgress;
import dev.pinion.ui.Refreshable;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.PermitAll;

/** What surrounds a student's pages when a teacher leads their class or writes to them. Otherwise it shows nothing. */
@ParentLayout(SiteLayout.class)
@PermitAll
@StyleSheet("widgets/learn.css")
public final class StudentLayout extends Div implements RouterLayout, BeforeEnterObserver, Refreshable {

    private final PacingGuide guide;
    private final CommentNotice notice;
    private final Div page = new Div();

    StudentLayout(StudentProgress progress, OpenedRevisions opened, PastRevisions revisions, Comments comments) {
        guide = new PacingGuide(progress, opened, revisions);
        notice = new CommentNotice(comments);
        DraftEvents.saveLastDrafts(this, progress, opened);
        // It covers the page, and makes the element after it inert.
        add(new HtmlComponent("pinion-pause"), new Div(guide, page, notice));
    }

    @Override
    public void showRouterLayoutContent(HasElement content) {
        page.getElement().appendChild(content.getElement());
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        guide.enter(event);
        notice.refresh();
    }

    @Override
    public void refresh() {
        guide.refresh();
        notice.refresh();
    }
}
