package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Buttons.button;
import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.select.Select;
import dev.pinion.classroom.JoinCode;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import java.time.Duration;
import java.util.Map;

/** A class's join code, large enough to project, with its link and QR code. */
public final class JoinPanel extends Section {
    private static final Map<Duration, String> LIFETIMES = Map.of(
            Duration.ofHours(1), "An hour",
            Duration.ofDays(1), "A day",
            Duration.ofDays(14), "Two weeks",
            Duration.ofDays(365), "A year");

    private final JoinCodes codes;
    private final SchoolClass schoolClass;

    public JoinPanel(JoinCodes codes, SchoolClass schoolClass) {
        this.codes = codes;
        this.schoolClass = schoolClass;
        addClassNames("dash-panel", "join");
        show();
    }

    private void show() {
        JoinCode code = codes.of(CurrentUser.get(), schoolClass.id());
        removeAll();
        add(new H2("Join code"));
        if (!code.open()) {
            add(note("The code has expired, so nobody new can join."), actions(button("New code", this::replace)));
            return;
        }
        Div link = styled(new Div(), "join-link");
        AccountPages.withSiteAddress(link, site -> {
            String address = site + AccountPages.JOIN + "/" + code.text();
            link.add(QrCode.of(address), new Anchor(address, address));
            if (site.matches("https?://(localhost|127\\.0\\.0\\.1|\\[::1])[:/].*")) {
                link.add(note("This address works only on this computer."));
            }
        });
        add(
                styled(new Paragraph(code.text()), "join-code"),
                link,
                note("Works until " + BrowserTime.format(code.expiresAt()) + "."),
                actions(button("New code", this::replace), button("Expire now", () -> {
                    codes.expire(CurrentUser.get(), schoolClass.id());
                    show();
                })));
    }

    private void replace() {
        var lifetime = new Select<Duration>();
        lifetime.setLabel("Works for");
        lifetime.setItems(LIFETIMES.keySet().stream().sorted().toList());
        lifetime.setItemLabelGenerator(LIFETIMES::get);
        lifetime.setValue(Duration.ofDays(14));
        lifetime.setHelperText("The old code stops working. Nobody leaves the class.");
        Dialogs.ask(
                "New join code",
                "Make code",
                () -> {
                    codes.replace(CurrentUser.get(), schoolClass.id(), lifetime.getValue());
                    show();
                },
                new Div(lifetime));
    }
}
