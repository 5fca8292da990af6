package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import dev.pinion.connect.Connection;
import dev.pinion.connect.Connections;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;

/** One connection: how it is doing, and what an admin can do about it. */
final class ConnectionCard extends ListItem {
    private final Connections connections;
    private final Connection connection;
    private final Runnable changed;

    /** @param use what it calls one use of it, such as "launch" */
    ConnectionCard(
            Connections connections,
            Connection connection,
            Connections.Health health,
            String use,
            Runnable edit,
            Runnable changed) {
        this.connections = connections;
        this.connection = connection;
        this.changed = changed;
        addClassName("connection");
        String name = connection.name();
        Div tools = Elements.actions(Buttons.rowButton("Edit", name, edit));
        if (connection.status() != Connection.Status.PENDING) {
            tools.add(Buttons.rowButton(
                    connection.active() ? "Switch off" : "Switch on", name, () -> setActive(!connection.active())));
        }
        tools.add(Buttons.rowButton("Remove", name, () -> confirmRemoving(health)));
        add(
                styled(new Div(Elements.actions(new H3(name), badge()), tools), "connection-head"),
                note(connection.issuer() + " · client ID " + connection.clientId()),
                note(health.lastUsed()
                                .map(at -> "Last " + use + ": " + BrowserTime.format(at))
                                .orElse("No " + use + " yet")
                        + " · " + Elements.count(health.people(), "account")));
        health.lastFailure()
                .ifPresent(failure -> ask(
                        "Failed " + BrowserTime.format(failure.at()) + ": " + failure.text(),
                        Buttons.rowButton("Dismiss", "the failure of " + name, () -> {
                            connections.dismissFailure(CurrentUser.get(), connection.id());
                            changed.run();
                        })));
    }

    /** Adds something that wants the admin's attention. */
    void ask(String text, Component... answers) {
        add(styled(new Div(new Paragraph(text), Elements.actions(answers)), "dash-alert connection-ask"));
    }

    void setActive(boolean active) {
        connections.setActive(CurrentUser.get(), connection.id(), active);
        changed.run();
    }

    private Span badge() {
        return switch (connection.status()) {
            case PENDING -> Elements.badge("Waiting for approval", "warn");
            case ACTIVE -> Elements.badge("On", "good");
            case OFF -> Elements.badge("Off", "plain");
        };
    }

    private void confirmRemoving(Connections.Health health) {
        Dialogs.confirm(
                "Remove " + connection.name() + "?",
                health.people() == 0
                        ? "Nobody has signed in through it."
                        : "Classes and work stay, but %s will have no way to sign in until given a slip. Connecting it again makes new accounts, so to pause it or mend it, use Switch off or Edit."
                                .formatted(Elements.count(health.dependants(), "account")),
                "Remove",
                () -> {
                    connections.remove(CurrentUser.get(), connection.id());
                    changed.run();
                });
    }
}
