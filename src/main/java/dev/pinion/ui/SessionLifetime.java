package dev.pinion.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.server.WrappedSession;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;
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

    /** Each request without a cookie makes one, so a program could fill the heap within those two minutes. */
    private static final int MAX_WITHOUT_PAGES = 2_000;

    /** Oldest first. */
    private final SequencedSet<VaadinSession> withoutPages = new LinkedHashSet<>();

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource().addSessionInitListener(init -> keepBriefly(init.getSession()));
        event.getSource().addSessionDestroyListener(ended -> forget(ended.getSession()));
        event.getSource().addUIInitListener(init -> {
            UI page = init.getUI();
            VaadinSession session = page.getSession();
            forget(session);
            keep(session, WITH_PAGES);
            page.addDetachListener(detach -> {
                if (session.getUIs().stream().allMatch(page::equals)) {
                    keepBriefly(session);
                }
            });
        });
    }

    private synchronized void keepBriefly(VaadinSession session) {
        keep(session, WITHOUT_PAGES);
        withoutPages.add(session);
        if (withoutPages.size() > MAX_WITHOUT_PAGES) {
            WrappedSession oldest = withoutPages.removeFirst().getSession();
            // The caller holds its own session's lock, and Vaadin forbids holding two.
            Thread.startVirtualThread(() -> end(oldest));
        }
    }

    private synchronized void forget(VaadinSession session) {
        withoutPages.remove(session);
    }

    private static void end(@Nullable WrappedSession session) {
        try {
            if (session != null) {
                session.invalidate();
            }
        } catch (IllegalStateException expected) {
            // It has ended by itself meanwhile.
        }
    }

    private static void keep(VaadinSession session, Duration idle) {
        if (session.getSession() != null) {
            session.getSession().setMaxInactiveInterval((int) idle.toSeconds());
        }
    }
}
