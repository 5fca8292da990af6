package dev.pinion.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinSession;
import dev.pinion.account.SignedOut;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Takes an account's open pages away when someone else signs it out, without waiting for its next click. */
@Component
class OpenPages implements VaadinServiceInitListener {
    private final Map<VaadinSession, Long> owners = new ConcurrentHashMap<>();

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource().addSessionDestroyListener(ended -> owners.remove(ended.getSession()));
        event.getSource()
                .addUIInitListener(init -> init.getUI()
                        .addAfterNavigationListener(arrived -> CurrentUser.find()
                                .ifPresent(account -> owners.put(VaadinSession.getCurrent(), account.id()))));
    }

    @TransactionalEventListener(fallbackExecution = true)
    void on(SignedOut signedOut) {
        owners.forEach((session, owner) -> {
            if (signedOut.forced() && owner == signedOut.accountId()) {
                // The caller holds its own session's lock, and Vaadin forbids holding two.
                Thread.startVirtualThread(() -> {
                    var unused = session.access(() -> session.getUIs().forEach(OpenPages::dismiss));
                });
            }
        });
    }

    /** Detaching the views also ends whatever they were being sent. */
    static void dismiss(UI page) {
        page.accessSynchronously(() -> {
            page.getActiveRouterTargetsChain().forEach(view -> view.getElement().removeFromParent());
            page.getPage().setLocation(AccountPages.SIGN_IN);
        });
    }
}
