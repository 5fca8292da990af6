package dev.pinion.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinSession;
import java.time.Duration;
import org.springframework.stereotype.Component;

/**
 * Frees a session soon after its last page has gone. Nobody is signed out by that, and a page that wakes to find its
 * session gone loads itself again.
 */
@Component
class SessionLifetime implements VaadinServiceInitListener {
    /** An open page renews it with a heartbeat every five minutes. */
    private static final Duration WITH_PAGES = Duration.ofMinutes(16);

    /** For a crawler's session, and for one whose tabs have all been closed. */
    private static final Duration WITHOUT_PAGES = Duration.ofMinutes(2);

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource().addSessionInitListener(init -> keep(init.getSession(), WITHOUT_PAGES));
        event.getSource().addUIInitListener(init -> {
            UI page = init.getUI();
            VaadinSession session = page.getSession();
            keep(session, WITH_PAGES);
            page.addDetachListener(detach -> {
                if (session.getUIs().stream().allMatch(page::equals)) {
                    keep(session, WITHOUT_PAGES);
                }
            });
        });
    }

    private static void keep(VaadinSession session, Duration idle) {
        if (session.getSession() != null) {
            session.getSession().setMaxInactiveInterval((int) idle.toSeconds());
        }
    }
}
