package dev.pinion.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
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
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/** Shown when a page could not be built. The cause goes to the log, never to the browser. */
@ParentLayout(SiteLayout.class)
@PageTitle("Something went wrong · Pinion")
@AnonymousAllowed
public final class FailureView extends Div implements HasErrorParameter<Exception> {
    private static final Logger LOG = LoggerFactory.getLogger(FailureView.class);

    FailureView() {
        addClassName("site-card");
    }

    @Override
    public int setErrorParameter(BeforeEnterEvent event, ErrorParameter<Exception> error) {
        LOG.error("Could not show /{}", event.getLocation().getPath(), error.getCaughtException());
        if (error.getCaughtException() instanceof DataAccessException
                || error.getCaughtException() instanceof TransactionException) {
            show("Your work cannot be saved just now", "What you have already finished is safe.");
        } else {
            show("Something went wrong", "This page could not be shown.");
        }
        return HttpStatusCode.INTERNAL_SERVER_ERROR.getCode();
    }

    private void show(String title, String explanation) {
        var retry = new Button("Try again", click -> UI.getCurrent().getPage().reload());
        retry.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
        removeAll();
        add(
                new H1(title),
                new Paragraph(explanation
                        + " If it keeps happening, tell whoever runs this site: the server's log has the cause."),
                retry,
                new Paragraph(new Anchor(".", "Go to the lessons")));
    }
}
