package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.NativeDetails;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.connect.Connection;
import dev.pinion.connect.Connections;
import dev.pinion.connect.PublicUrl;
import dev.pinion.connect.WebAddresses;
import dev.pinion.connect.lti.Lms;
import dev.pinion.connect.lti.LmsConnections;
import dev.pinion.connect.lti.LmsPermit;
import dev.pinion.connect.lti.Lti;
import dev.pinion.connect.oidc.Provider;
import dev.pinion.connect.oidc.ProviderSignIn;
import dev.pinion.connect.oidc.Providers;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;
import dev.pinion.ui.SiteLayout;
import jakarta.annotation.security.RolesAllowed;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The LMSs and sign-in providers that the site is connected to, for an admin. A registration appears by itself. */
@Route(value = "connections", layout = SiteLayout.class)
@PageTitle("Connections · Pinion")
@RolesAllowed("ADMIN")
@StyleSheet("widgets/dashboard.css")
public final class ConnectionsView extends Div implements BeforeEnterObserver {
    private record State(
            List<LmsConnections.Details> lmss,
            List<Provider> providers,
            Map<Long, Connections.Health> health,
            Optional<Instant> keyMadeAt) {}

    private final Connections connections;
    private final LmsConnections lmss;
    private final Providers providers;
    private final PublicUrl site;
    private final UnorderedList lmsCards = styled(new UnorderedList(), "connections");
    private final UnorderedList providerCards = styled(new UnorderedList(), "connections");
    private final Div registration = Elements.announced(new Div());
    private final Paragraph keyAge = note("");

    private @Nullable State shown;

    ConnectionsView(Connections connections, LmsConnections lmss, Providers providers, PublicUrl site) {
        this.connections = connections;
        this.lmss = lmss;
        this.providers = providers;
        this.site = site;
        addClassName("dash");
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        removeAll();
        Div panels = styled(new Div(lmsPanel(), providerPanel()), "dash-stack");
        if (site.configured().isEmpty()) {
            panels.addComponentAsFirst(styled(
                    new Paragraph(
                            "The addresses below are this computer’s own, which will do for a trial. To connect a school,"
                                    + " start Pinion with --public-url and the address that students use."),
                    "dash-alert"));
        }
        add(styled(new Div(new H1("Connections")), "dash-head"), panels, new RefreshTimer(this::read));
        read();
    }

    private Component lmsPanel() {
        var byHand = new Div(
                new CopyField("Login URL", site.of(Lti.LOGIN)),
                new CopyField("Tool URL, redirect URI and deep linking URL", site.of(Lti.LAUNCH)),
                new CopyField("Public key set URL", site.of(Lti.KEY_SET)),
                note(
                        "Allow deep linking, scores, grade columns and the roster, and share names. Pinion needs no email addresses."),
                Elements.actions(
                        keyAge, Buttons.rowButton("Replace the key", "Pinion’s signing key", this::confirmRotating)));
        return Panels.panel(
                "Learning management systems",
                note(
                        "Students open lessons from Canvas, Moodle or another LMS with LTI 1.3, and their scores go back to it."),
                lmsCards,
                Elements.actions(
                        Buttons.primary("Make a registration link", this::showLink),
                        Buttons.button("Connect by hand", () -> LmsDialog.add(lmss, this::read))),
                registration,
                styled(new NativeDetails("What to enter in the LMS by hand", byHand), "connection-details"));
    }

    private Component providerPanel() {
        return Panels.panel(
                "Sign-in providers",
                note(
                        "People sign in with their school’s Google, Microsoft or other OpenID Connect account. A newcomer is a student."),
                providerCards,
                new CopyField("The redirect URI to enter at the provider", site.of(ProviderSignIn.CALLBACK)),
                Elements.actions(Buttons.button("Add a provider", () -> ProviderDialog.add(providers, this::read))));
    }

    private void read() {
        Account admin = CurrentUser.get();
        List<LmsConnections.Details> allLmss = lmss.all(admin);
        List<Provider> allProviders = providers.all(admin);
        Map<Long, Connections.Health> health = Stream.concat(
                        allLmss.stream().map(details -> details.lms().connection()),
                        allProviders.stream().map(Provider::connection))
                .collect(Collectors.toMap(Connection::id, connection -> connections.health(admin, connection.id())));
        var now = new State(allLmss, allProviders, health, lmss.keyMadeAt(admin));
        if (now.equals(shown)) {
            return;
        }
        if (shown != null && allLmss.size() > shown.lmss().size()) {
            registration.removeAll();
        }
        shown = now;
        keyAge.setText(now.keyMadeAt()
                .map(at -> "Pinion’s signing key was made " + BrowserTime.format(at) + ".")
                .orElse("Pinion makes its signing key when it is first asked for it."));
        lmsCards.removeAll();
        allLmss.forEach(details -> lmsCards.add(
                card(details, requireNonNull(health.get(details.lms().id())))));
        providerCards.removeAll();
        allProviders.forEach(provider -> providerCards.add(
                card(provider, requireNonNull(health.get(provider.connection().id())))));
    }

    private ConnectionCard card(LmsConnections.Details details, Connections.Health health) {
        Lms lms = details.lms();
        var card = new ConnectionCard(
                connections,
                lms.connection(),
                health,
                "launch",
                () -> LmsDialog.open(lmss, details, this::read),
                this::read);
        String origins = Stream.concat(lms.origins().stream(), details.allowed(LmsPermit.Kind.ORIGIN).stream())
                .distinct()
                .collect(Collectors.joining(", "));
        card.addComponentAtIndex(2, note("Pinion calls it only at " + origins));
        if (lms.connection().status() == Connection.Status.PENDING) {
            card.ask(
                    (lms.origins()
                                            .contains(WebAddresses.origin(
                                                            lms.connection().issuer())
                                                    .orElse(""))
                                    ? ""
                                    : "Its issuer is not at the addresses that Pinion would call, which is usual only for Canvas. ")
                            + "Approve it only if those addresses are your school’s LMS. It can then say who is a student or a teacher in its courses.",
                    Buttons.primary("Approve", () -> card.setActive(true)));
        }
        details.permits().stream()
                .filter(permit -> !permit.allowed())
                .forEach(permit -> card.ask(
                        permit.kind() == LmsPermit.Kind.DEPLOYMENT
                                ? "A launch came from another installation of Pinion in this LMS, the deployment “"
                                        + permit.name() + "”."
                                : "Its gradebook or roster is at " + permit.name()
                                        + ". Scores and rosters wait until you allow calls there.",
                        Buttons.rowButton("Allow", permit.name(), () -> decide(lms, permit, true)),
                        Buttons.rowButton("Ignore", permit.name(), () -> decide(lms, permit, false))));
        return card;
    }

    private ConnectionCard card(Provider provider, Connections.Health health) {
        var card = new ConnectionCard(
                connections,
                provider.connection(),
                health,
                "sign-in",
                () -> ProviderDialog.open(providers, provider, this::read),
                this::read);
        card.addComponentAtIndex(2, note(ProviderDialog.describe(provider.rule())));
        return card;
    }

    private void decide(Lms lms, LmsPermit permit, boolean allowed) {
        lmss.decide(CurrentUser.get(), lms.id(), permit, allowed);
        read();
    }

    private void showLink() {
        registration.removeAll();
        registration.add(
                new CopyField("Registration link", lmss.registrationLink(CurrentUser.get())),
                note(
                        "Paste it into your LMS where it asks for a dynamic registration or tool URL. It works once, within a day."
                                + " The LMS then appears here, for you to approve."));
    }

    private void confirmRotating() {
        Dialogs.confirm(
                "Replace the signing key?",
                "Pinion signs with a new key at once, and publishes the old one for another hour. An LMS finds the new one at the key set URL.",
                "Replace key",
                () -> {
                    lmss.rotateKey(CurrentUser.get());
                    read();
                });
    }
}
