package dev.pinion.ui;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.Location;

/**
 * Refreshes the view when its account's progress changes, and leaves for the sign-in page when the sign-in ends. The
 * element hears of both on a socket of its own, and asks for the refresh: Vaadin repeats a request that was lost, but not
 * a push.
 */
@Tag("pinion-connection")
final class PageConnection extends Component {
    private static final int RETRY_MS = 1_500;

    PageConnection() {
        getElement().addEventListener("refresh", event -> refreshViews()).allowInert();
    }

    void show(Location here) {
        getElement()
                .setAttribute("sign-in", AccountPages.link(AccountPages.SIGN_IN, here))
                .setAttribute(
                        "account",
                        CurrentUser.find()
                                .map(account -> String.valueOf(account.id()))
                                .orElse(""))
                .setAttribute("member", CurrentUser.member().isPresent());
    }

    @Override
    protected void onAttach(AttachEvent event) {
        event.getUI().getPage().addJsModule("/widgets/page.js");
        // By default a failed request waits five seconds for its next try, and the page gives up in the end.
        var retries = event.getUI().getReconnectDialogConfiguration();
        retries.setReconnectInterval(RETRY_MS);
        retries.setReconnectAttempts(Integer.MAX_VALUE);
    }

    private static void refreshViews() {
        for (var view : UI.getCurrent().getActiveRouterTargetsChain()) {
            if (view instanceof Refreshable refreshable) {
                Toasts.inBackground(refreshable::refresh);
            }
        }
    }
}
