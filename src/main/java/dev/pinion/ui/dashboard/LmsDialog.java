package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.TextField;
import dev.pinion.connect.Connection;
import dev.pinion.connect.lti.Lms;
import dev.pinion.connect.lti.LmsConnections;
import dev.pinion.connect.lti.LmsPermit;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import java.util.List;
import java.util.regex.Pattern;

/** Connects an LMS by hand, or changes a connection. */
final class LmsDialog {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z},]+");

    private LmsDialog() {}

    static void add(LmsConnections connections, Runnable saved) {
        var blank = new Lms(new Connection(0, "", Connection.Status.ACTIVE, "", ""), "", "", "", "");
        open(connections, new LmsConnections.Details(blank, List.of()), saved);
    }

    static void open(LmsConnections connections, LmsConnections.Details details, Runnable saved) {
        Lms lms = details.lms();
        Connection connection = lms.connection();
        TextField name = entry("Name", connection.name(), "As students call it, such as Canvas");
        TextField issuer = entry("Issuer", connection.issuer(), "Moodle calls it the platform ID");
        TextField clientId = entry("Client ID", connection.clientId(), "");
        TextField deployments = entry(
                "Deployment IDs",
                String.join(", ", details.allowed(LmsPermit.Kind.DEPLOYMENT)),
                "If empty, the first that launches is taken");
        TextField authUrl = entry("Authentication URL", lms.authUrl(), "");
        TextField tokenUrl = entry("Access token URL", lms.tokenUrl(), "");
        TextField keySetUrl = entry("Public key set URL", lms.keySetUrl(), "");
        TextField origins = entry(
                "Other addresses",
                String.join(", ", details.allowed(LmsPermit.Kind.ORIGIN)),
                "Where its gradebook is, if not at the above. For Canvas, your school’s own address");
        TextField audience = entry(
                "Token audience",
                lms.tokenAudience().equals(lms.tokenUrl()) ? "" : lms.tokenAudience(),
                "Only if the LMS names one");
        name.setAutofocus(true);
        TextField[] entries = {name, issuer, clientId, deployments, authUrl, tokenUrl, keySetUrl, origins, audience};
        Dialogs.fillIn(
                connection.id() == 0 ? "Connect an LMS by hand" : "Edit " + connection.name(),
                "Save",
                () -> {
                    var typed = new Connection(
                            connection.id(),
                            name.getValue(),
                            connection.status(),
                            issuer.getValue(),
                            clientId.getValue());
                    connections.save(
                            CurrentUser.get(),
                            new Lms(
                                    typed,
                                    authUrl.getValue(),
                                    tokenUrl.getValue(),
                                    audience.getValue(),
                                    keySetUrl.getValue()),
                            list(deployments),
                            list(origins));
                    saved.run();
                },
                List.of(entries),
                entries);
    }

    static TextField entry(String label, String value, String help) {
        TextField entry = styled(new TextField(label, value, ""), "connection-entry");
        entry.setHelperText(help);
        entry.setAutocomplete(Autocomplete.OFF);
        entry.getElement().setAttribute("spellcheck", "false");
        return entry;
    }

    private static List<String> list(TextField entry) {
        return SEPARATORS
                .splitAsStream(entry.getValue())
                .filter(item -> !item.isEmpty())
                .toList();
    }
}
