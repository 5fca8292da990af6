package dev.pinion.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.DefaultErrorHandler;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import org.springframework.stereotype.Component;

/** Says so when a click fails on the server. Vaadin would only log it, and the page would seem to ignore the click. */
@Component
class FailureToast extends DefaultErrorHandler implements VaadinServiceInitListener {
    private static final String MESSAGE = "That did not work, and may not have been saved. Please try again.";

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource().addSessionInitListener(init -> init.getSession().setErrorHandler(this));
    }

    @Override
    public void error(ErrorEvent event) {
        super.error(event);
        UI ui = UI.getCurrent();
        boolean fromTheVisitor = event.getElement().isPresent();
        if (fromTheVisitor && ui != null && ui.isAttached() && ui.getSession().hasLock()) {
            Toasts.failure(MESSAGE);
        }
    }
}
