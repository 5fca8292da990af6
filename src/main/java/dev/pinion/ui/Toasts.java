package dev.pinion.ui;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.notification.Notification;
import com.vaadin.flow.component.notification.NotificationVariant;
import com.vaadin.flow.shared.Registration;
import dev.pinion.refusal.RefusedException;

/**
 * A short message at the foot of the page. One that says what went wrong is about the last thing tried, so it goes when
 * anything else is tried, or the page is left.
 */
public final class Toasts {
    private static final int SHOWN_MS = 10_000;

    private record Problem(Notification toast, Registration leaving) {}

    private Toasts() {}

    public static void news(String message) {
        show(message);
    }

    /** Runs the action. If a service refuses it, shows the reason in the service's own words. */
    public static void showingRefusal(Runnable action) {
        clearProblem();
        inBackground(action);
    }

    /** As {@link #showingRefusal}, for what the user did not ask for: a problem that they may not have read stays. */
    static void inBackground(Runnable action) {
        try {
            action.run();
        } catch (RefusedException refused) {
            refusal(refused.getMessage());
        }
    }

    /** It is not allowed, or not yet. */
    public static void refusal(String message) {
        showProblem(message);
    }

    /** It should have worked. */
    static void failure(String message) {
        showProblem(message).addThemeVariants(NotificationVariant.LUMO_ERROR);
    }

    public static void clearProblem() {
        UI ui = UI.getCurrent();
        Problem problem = ComponentUtil.getData(ui, Problem.class);
        if (problem != null) {
            problem.toast().close();
            problem.leaving().remove();
            ComponentUtil.setData(ui, Problem.class, null);
        }
    }

    private static Notification showProblem(String message) {
        clearProblem();
        UI ui = UI.getCurrent();
        Notification toast = show(message);
        // A toast may explain why the same request leads to another page, and then it has to stay.
        int shownIn = ui.getInternals().getServerSyncId();
        Registration leaving = ui.addAfterNavigationListener(arrived -> {
            if (ui.getInternals().getServerSyncId() != shownIn) {
                clearProblem();
            }
        });
        ComponentUtil.setData(ui, Problem.class, new Problem(toast, leaving));
        return toast;
    }

    /** On a phone it can cover the very button that is to be tried again, so it can be dismissed. */
    private static Notification show(String message) {
        var toast = new Notification();
        var content = new Div(new Span(message), new NativeButton("Dismiss", click -> toast.close()));
        content.addClassName("toast");
        toast.add(content);
        toast.setDuration(SHOWN_MS);
        toast.setPosition(Notification.Position.BOTTOM_CENTER);
        toast.open();
        return toast;
    }
}
