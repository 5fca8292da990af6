package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.StyleSheet;

/**
 * A stored attempt, played again in the lesson's widget. The element fetches it, and the server checks
 * there who is asking.
 */
@Tag("pinion-stage")
@StyleSheet("widgets/stage.css")
// For KaTeX, which typesets a typed formula.
@StyleSheet("widgets/prose.css")
final class ReplayStage extends Component {
    /** @param attemptId the id of a row of {@code attempt} */
    ReplayStage(long attemptId) {
        getElement().setAttribute("attempt", Long.toString(attemptId));
    }

    @Override
    protected void onAttach(AttachEvent event) {
        event.getUI().getPage().addJsModule("/widgets/stage.js");
    }
}
