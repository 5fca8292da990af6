package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.UI;
import dev.pinion.refusal.RefusedException;

/**
 * Calls back every few seconds while its page can be seen. Asking from the browser catches whatever changed, even a
 * new member or a lost permission, and a hidden or closed tab costs nothing.
 */
@Tag("pinion-refresh-timer")
public final class RefreshTimer extends Component {
    private static final int SECONDS = 2;

    /** If the reading is refused, the page is loaded again and so meets the usual checks. */
    public RefreshTimer(Runnable read) {
        getElement().setAttribute("seconds", String.valueOf(SECONDS));
        getElement().addEventListener("refresh", event -> {
            try {
                read.run();
            } catch (RefusedException refused) {
                UI.getCurrent().getPage().reload();
            }
        });
        addAttachListener(attach -> attach.getUI().getPage().addJsModule("/widgets/reports.js"));
    }
}
