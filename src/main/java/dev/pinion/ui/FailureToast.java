package dev.pinion.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.DefaultErrorHandler;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import org.atmosphere.cpr.AtmosphereResourceImpl;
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
        if (isSocketClosedTwice(event.getThrowable())) {
            return;
        }
        super.error(event);
        UI ui = UI.getCurrent();
        boolean fromTheVisitor = event.getElement().isPresent();
        if (fromTheVisitor && ui != null && ui.isAttached() && ui.getSession().hasLock()) {
            Toasts.failure(MESSAGE);
        }
    }

    /** Atmosphere throws if a page's socket closes just as its session ends, as when the server stops. No harm comes of it. */
    private static boolean isSocketClosedTwice(Throwable failure) {
        StackTraceElement[] trace = failure.getStackTrace();
        return failure instanceof NullPointerException
                && trace.length > 0
                && trace[0].getClassName().equals(AtmosphereResourceImpl.class.getName());
    }
}
