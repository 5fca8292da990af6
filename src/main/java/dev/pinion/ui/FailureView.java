package dev.pinion.ui;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.ErrorParameter;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.ParentLayout;
import com.vaadin.flow.server.HttpStatusCode;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Shown when a page could not be built. The cause goes to the log, never to the browser. */
@ParentLayout(Shell.class)
@PageTitle("Something went wrong · Pinion")
@AnonymousAllowed
public final class FailureView extends Div implements HasErrorParameter<Exception> {
    private static final Logger LOG = LoggerFactory.getLogger(FailureView.class);

    FailureView() {
        addClassName("site-card");
        add(
                new H1("Something went wrong"),
                new Paragraph("Reload the page to try again. If it keeps happening, tell whoever runs this site: "
                        + "the server's log has the cause."),
                new Paragraph(new Anchor(".", "Go to the lessons")));
    }

    @Override
    public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<Exception> error) {
        LOG.error("Could not show /{}", event.getLocation().getPath(), error.getCaughtException());
        return HttpStatusCode.INTERNAL_SERVER_ERROR.getCode();
    }
}
