package dev.pinion.ui.liveclass;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.JoinCode;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Elements;
import dev.pinion.ui.KeyedRows;
import dev.pinion.ui.dashboard.JoinPanel;
import java.util.Collection;
import java.util.List;

/** The class's join code, and who has joined. */
final class JoiningPanel extends StepPanel {

    private final KeyedRows<JoinCode, Component> code;
    private final Paragraph members = new Paragraph();

    JoiningPanel(LiveClassServices services, SchoolClass schoolClass, StepRef stepRef, Audience audience) {
        super(services, schoolClass.id(), stepRef, audience);
        code = new KeyedRows<>(current -> new JoinPanel(services.codes(), schoolClass));
        addClassName("joining");
        add(code, members);
    }

    @Override
    void read() {
        code.show(List.of(services.codes().of(CurrentUser.get(), classId)));
        Collection<String> names =
                services.classes().memberNames(CurrentUser.get(), classId).values();
        members.setText(Elements.count(names.size(), "student") + " in the class"
                + (audience.names() && !names.isEmpty() ? ": " + String.join(", ", names) : ""));
    }
}
