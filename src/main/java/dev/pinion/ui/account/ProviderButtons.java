package dev.pinion.ui.account;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import dev.pinion.account.Device;
import dev.pinion.account.ProvedAccount;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.connect.AuthRedirect;
import dev.pinion.connect.Connection;
import dev.pinion.connect.oidc.ProviderSignIn;
import dev.pinion.connect.oidc.Providers;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.Cookies;
import dev.pinion.ui.CurrentUser;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** The buttons that send a browser to a sign-in provider. */
@Component
class ProviderButtons {
    private final Providers providers;
    private final ProviderSignIn signIn;
    private final Throttle throttle;

    ProviderButtons(Providers providers, ProviderSignIn signIn, Throttle throttle) {
        this.providers = providers;
        this.signIn = signIn;
        this.throttle = throttle;
    }

    List<Connection> offered() {
        return providers.offered();
    }

    void offerOn(AccountForm form, Supplier<Device> device, String next) {
        form.addAboveEntries(toSignIn(offered(), device, next));
    }

    /** It is empty, and takes no room, on a site that has no provider. */
    Div toSignIn(List<Connection> among, Supplier<Device> device, String next) {
        Div buttons = styled(new Div(), "site-providers");
        among.forEach(provider -> buttons.add(Buttons.button(
                "Sign in with " + provider.name(),
                () -> leave(() -> signIn.beginSignIn(provider.id(), device.get(), next)))));
        buttons.setVisible(!among.isEmpty());
        return buttons;
    }

    void link(ProvedAccount member, Connection provider, String next) {
        leave(() -> signIn.beginLink(member, provider.id(), next));
    }

    private void leave(Supplier<AuthRedirect> begin) {
        throttle.admitOutsideSignIn(CurrentUser.caller());
        AuthRedirect redirect = begin.get();
        Cookies.current().remember(redirect, ProviderSignIn.LIFETIME);
        UI.getCurrent().getPage().executeJs("location.assign($0)", redirect.address());
    }
}
