package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.UI;
import dev.pinion.school.NotAllowedException;

/**
 * Calls back every few seconds while its page can be seen. Asking from the browser catches whatever changed, even a
 * new member or a lost permission, and a hidden or closed tab costs nothing.
 */
@Tag("pinion-pulse")
final class Pulse extends Component {
    private static final int SECONDS = 2;

    /** If the reading is refused, the page is loaded again and so meets the usual checks. */
    Pulse(Runnable read) {
        getElement().setAttribute("seconds", String.valueOf(SECONDS));
        getElement().addEventListener("pulse", event -> {
            try {
                read.run();
            } catch (NotAllowedException refused) {
                UI.getCurrent().getPage().reload();
            }
        });
        addAttachListener(attach -> attach.getUI().getPage().addJsModule("/widgets/reports.js"));
    }
}
