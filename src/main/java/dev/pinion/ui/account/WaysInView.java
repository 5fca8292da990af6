package dev.pinion.ui.account;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.QueryParameters;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.Device;
import dev.pinion.account.ProvedAccount;
import dev.pinion.account.Role;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.connect.Connection;
import dev.pinion.connect.link.WaysIn;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.AccountCookie;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.Cookies;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;
import dev.pinion.ui.SiteLayout;
import dev.pinion.ui.Toasts;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A member's ways to sign in, and how they add one or bring in another account of theirs. On a shared computer the person at
 * the keyboard may be the next student, so every change needs a sign-in that is only minutes old.
 */
@Route(value = AccountPages.SIGN_INS, layout = SiteLayout.class)
@PageTitle("Ways to sign in · Pinion")
@AnonymousAllowed
public final class WaysInView extends Div implements BeforeEnterObserver {
    private final WaysIn waysIn;
    private final Accounts accounts;
    private final Throttle throttle;
    private final AccountCookie cookie;
    private final SignInFlow flow;
    private final ProviderButtons providers;
    private final CombineForms combine;

    private String next = "/";

    WaysInView(
            WaysIn waysIn,
            Accounts accounts,
            Throttle throttle,
            AccountCookie cookie,
            SignInFlow flow,
            ProviderButtons providers,
            CombineForms combine) {
        this.waysIn = waysIn;
        this.accounts = accounts;
        this.throttle = throttle;
        this.cookie = cookie;
        this.flow = flow;
        this.providers = providers;
        this.combine = combine;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        if (CurrentUser.member().isEmpty()) {
            AccountPages.askToSignIn(event);
            return;
        }
        next = AccountPages.next(event.getLocation());
        QueryParameters asked = event.getLocation().getQueryParameters();
        show(asked.getParameters().containsKey(AccountPages.WELCOME) ? welcome() : overview());
        asked.getSingleParameter(AccountPages.COMBINE)
                .ifPresent(token -> Toasts.showingRefusal(() -> whenProved(
                        member -> combine.afterProvider(host(), token).ifPresent(this::show))));
    }

    private AccountForm welcome() {
        var form =
                new AccountForm("Welcome to Pinion", "This is your first sign-in this way, so you have a new account.");
        flow.sayWhoIsSignedIn(form, CurrentUser.get());
        form.submit("Continue", () -> SignInFlow.load(next));
        offerCombining(form, "Used Pinion before? Bring that account in, and keep your work and your classes.");
        return form;
    }

    private AccountForm overview() {
        Account member = CurrentUser.get();
        WaysIn.Ways ways = waysIn.of(member);
        var form = new AccountForm(
                "Ways to sign in", member.role() == Role.ADMIN ? "An admin signs in only with a password." : "");
        flow.sayWhoIsSignedIn(form, member);
        UnorderedList list = styled(new UnorderedList(), "ruled-list");
        if (ways.password()) {
            list.add(row("Password", String.valueOf(member.username())));
        }
        ways.linked()
                .forEach(linked -> list.add(
                        linkedRow(linked, ways.password() || ways.linked().size() > 1)));
        providers.offered().stream()
                .filter(provider -> member.role() != Role.ADMIN
                        && ways.linked().stream()
                                .noneMatch(linked -> linked.connection().id() == provider.id()))
                .forEach(provider -> {
                    ListItem row = row(provider.name(), "Not linked");
                    row.add(Buttons.rowButton(
                            "Link",
                            provider.name(),
                            () -> whenProved(proved -> providers.link(proved, provider, next))));
                    list.add(row);
                });
        form.add(list);
        offerCombining(
                form,
                "Do you have a second account here, such as one from a slip? Combine the two, and keep the work of both.");
        form.offer("Finished here?", next, next.equals("/") ? "Go to the lessons" : "Continue");
        return form;
    }

    private ListItem linkedRow(WaysIn.Linked linked, boolean removable) {
        Connection connection = linked.connection();
        ListItem row = row(
                connection.name(),
                !connection.active() ? "Switched off" : linked.name().isEmpty() ? "Linked" : linked.name());
        if (removable) {
            row.add(Buttons.rowButton(
                    "Unlink",
                    connection.name(),
                    () -> whenProved(proved -> Dialogs.confirm(
                            "Unlink " + connection.name() + "?",
                            "Your work stays in this account. Coming from " + connection.name()
                                    + " then opens a new, empty one, and any score that goes back there will be that one’s.",
                            "Unlink",
                            () -> {
                                waysIn.unlink(proved(), connection.id());
                                show(overview());
                            }))));
        }
        return row;
    }

    private void offerCombining(AccountForm form, String question) {
        form.add(
                styled(new Paragraph(question), "site-question"),
                styled(
                        new Div(
                                Buttons.button(
                                        "I have a password or a slip",
                                        () -> whenProved(member -> show(combine.askPassword(host())))),
                                Buttons.button(
                                        "I have a link code",
                                        () -> whenProved(member -> show(combine.askCode(host()))))),
                        "site-choices"));
    }

    private void whenProved(Consumer<ProvedAccount> action) {
        cookie.proved().ifPresentOrElse(action, () -> show(askForProof(action)));
    }

    private AccountForm askForProof(Consumer<ProvedAccount> then) {
        Account member = CurrentUser.get();
        WaysIn.Ways ways = waysIn.of(member);
        var form = new AccountForm(
                "Show that it is you", "You signed in a while ago, and somebody else may have sat down since.");
        flow.sayWhoIsSignedIn(form, member);
        Map<Boolean, List<Connection>> isProvider = ways.linked().stream()
                .map(WaysIn.Linked::connection)
                .filter(connection -> connection.active() && member.role() != Role.ADMIN)
                .collect(Collectors.partitioningBy(providers.offered()::contains));
        form.add(providers.toSignIn(
                isProvider.getOrDefault(true, List.of()),
                () -> Device.SHARED,
                "/" + AccountPages.link(AccountPages.SIGN_INS, next)));
        if (ways.password()) {
            PasswordField password = form.askCurrentPassword("Password");
            String username = requireNonNull(member.username());
            form.submit("Continue", () -> {
                throttle.password(CurrentUser.caller(), username, () -> accounts.signIn(username, password.getValue()));
                cookie.prove(Cookies.current());
                show(overview());
                Toasts.showingRefusal(() -> then.accept(proved()));
            });
        }
        isProvider
                .getOrDefault(false, List.of())
                .forEach(lms -> form.add(new Paragraph(
                        "Open a Pinion link in " + lms.name() + " again, and come back here within five minutes.")));
        form.add(Buttons.quiet("Back", () -> show(overview())));
        return form;
    }

    private ProvedAccount proved() {
        return cookie.proved()
                .orElseThrow(() -> new RefusedException("That took more than five minutes. Go back, and start again."));
    }

    private CombineForms.Host host() {
        return new CombineForms.Host(this::proved, this::show, () -> show(overview()), next);
    }

    private static ListItem row(String name, String detail) {
        return new ListItem(new Div(Elements.strong(name), note(detail)));
    }

    private void show(AccountForm form) {
        removeAll();
        add(form);
    }
}
