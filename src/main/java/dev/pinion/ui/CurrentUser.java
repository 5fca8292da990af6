package dev.pinion.ui;

import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinSession;
import dev.pinion.account.Account;
import dev.pinion.account.throttle.Caller;
import java.util.Optional;

/** The acting account, for views. It is known from a view's constructor onwards, and inside {@code UI.access}. */
public final class CurrentUser {
    private CurrentUser() {}

    /** For a view marked {@code @PermitAll} or {@code @RolesAllowed}, which nobody enters without an account. */
    public static Account get() {
        return find().orElseThrow(() -> new IllegalStateException("Mark a view that needs an account @PermitAll"));
    }

    /** For a view marked {@code @AnonymousAllowed}, whose visitor may have no account yet. */
    public static Optional<Account> find() {
        return Optional.ofNullable(VaadinSession.getCurrent().getAttribute(Account.class));
    }

    /** Empty for a guest too. */
    public static Optional<Account> member() {
        return find().filter(account -> !account.guest());
    }

    /** Where the request that is being answered comes from. */
    public static Caller caller() {
        VaadinRequest request = VaadinRequest.getCurrent();
        return Caller.at(request.getRemoteAddr(), request.getWrappedSession().getId());
    }

    static void set(Account account) {
        VaadinSession.getCurrent().setAttribute(Account.class, account);
    }
}
