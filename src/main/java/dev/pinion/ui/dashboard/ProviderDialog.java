package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import dev.pinion.connect.Connection;
import dev.pinion.connect.oidc.Provider;
import dev.pinion.connect.oidc.Providers;
import dev.pinion.connect.oidc.SchoolRule;
import dev.pinion.connect.oidc.SchoolRule.Claim;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import java.util.List;

/** Adds a sign-in provider, or changes one. Google and Microsoft are the general form with some of it filled in. */
final class ProviderDialog {
    private enum Kind {
        GOOGLE,
        MICROSOFT,
        OTHER
    }

    private final Select<Kind> kind = new Select<>();
    private final Select<Claim> claim = new Select<>();
    private final PasswordField secret = styled(new PasswordField("Client secret"), "connection-entry");
    private final Connection connection;
    private final TextField name;
    private final TextField issuer;
    private final TextField clientId;
    private final TextField school;

    private ProviderDialog(Provider provider) {
        connection = provider.connection();
        name = LmsDialog.entry("Name", connection.name(), "The button says “Sign in with” and this");
        issuer = LmsDialog.entry(
                "Issuer", connection.issuer(), "Its address, without /.well-known/openid-configuration");
        clientId = LmsDialog.entry("Client ID", connection.clientId(), "");
        school = LmsDialog.entry("", String.join(", ", provider.rule().values()), "");
        secret.setAutocomplete(Autocomplete.NEW_PASSWORD);
        secret.setHelperText(connection.id() == 0 ? "" : "Leave it empty to keep the one that is stored");
        claim.setLabel("Who may sign in");
        claim.setItems(Claim.EMAIL_DOMAIN, Claim.HOSTED_DOMAIN, Claim.TENANT, Claim.EVERYONE);
        claim.setItemLabelGenerator(ProviderDialog::label);
        claim.setValue(provider.rule().claim());
        claim.addValueChangeListener(change -> fit());
        kind.setLabel("Provider");
        kind.setItems(Kind.values());
        kind.setItemLabelGenerator(ProviderDialog::label);
        kind.setValue(provider.isGoogle() ? Kind.GOOGLE : provider.isMicrosoft() ? Kind.MICROSOFT : Kind.OTHER);
        kind.addValueChangeListener(change -> {
            name.setValue(change.getValue() == Kind.OTHER ? "" : label(change.getValue()));
            issuer.clear();
            claim.setValue(
                    switch (change.getValue()) {
                        case GOOGLE -> Claim.HOSTED_DOMAIN;
                        case MICROSOFT -> Claim.TENANT;
                        case OTHER -> Claim.EMAIL_DOMAIN;
                    });
            fit();
        });
        fit();
    }

    static void add(Providers providers, Runnable saved) {
        var google = new Connection(0, "Google", Connection.Status.ACTIVE, Provider.GOOGLE, "");
        open(providers, new Provider(google, new SchoolRule(Claim.HOSTED_DOMAIN, List.of())), saved);
    }

    static void open(Providers providers, Provider provider, Runnable saved) {
        var form = new ProviderDialog(provider);
        form.kind.setVisible(provider.connection().id() == 0);
        Dialogs.fillIn(
                provider.connection().id() == 0
                        ? "Add a sign-in provider"
                        : "Edit " + provider.connection().name(),
                "Save",
                () -> {
                    providers.save(CurrentUser.get(), form.typed(), form.secret.getValue());
                    saved.run();
                },
                // Enter in a menu chooses from it, and must not save.
                List.of(form.name, form.issuer, form.clientId, form.secret, form.school),
                form.kind,
                form.name,
                form.issuer,
                form.clientId,
                form.secret,
                form.claim,
                form.school);
    }

    static String describe(SchoolRule rule) {
        String values = String.join(", ", rule.values());
        return switch (rule.claim()) {
            case HOSTED_DOMAIN -> "For accounts that are managed in " + values;
            case TENANT -> "For members of the tenant " + values + ", but not its guests";
            case EMAIL_DOMAIN -> "For verified email addresses at " + values;
            case EVERYONE -> "For everyone whom it signs in";
        };
    }

    private Provider typed() {
        SchoolRule rule = SchoolRule.parse(claim.getValue(), school.getValue());
        String address = switch (kind.getValue()) {
            case GOOGLE -> Provider.GOOGLE;
            case MICROSOFT -> Provider.microsoftIssuer(rule.values().getFirst());
            case OTHER -> issuer.getValue().strip().replaceFirst("/\\.well-known/openid-configuration$", "");
        };
        return new Provider(
                new Connection(connection.id(), name.getValue(), connection.status(), address, clientId.getValue()),
                rule);
    }

    private void fit() {
        issuer.setVisible(kind.getValue() == Kind.OTHER);
        claim.setVisible(kind.getValue() == Kind.OTHER);
        school.setVisible(claim.getValue() != Claim.EVERYONE);
        school.setLabel(claim.getValue() == Claim.TENANT ? "Directory (tenant) ID" : "The school’s domains");
    }

    private static String label(Kind kind) {
        return switch (kind) {
            case GOOGLE -> "Google";
            case MICROSOFT -> "Microsoft";
            case OTHER -> "Another OpenID Connect provider";
        };
    }

    private static String label(Claim claim) {
        return switch (claim) {
            case EMAIL_DOMAIN -> "A verified email address in a domain";
            case HOSTED_DOMAIN -> "A hosted domain (the hd claim)";
            case TENANT -> "A tenant (the tid claim)";
            case EVERYONE -> "Everyone: it has only the school’s people";
        };
    }
}
