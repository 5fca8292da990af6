package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dependency.StyleSheet;
import dev.pinion.progress.Comment;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.json.JsonMapper;

/**
 * A stored attempt, played again in the lesson's widget. The element fetches it, and the server checks
 * there who is asking.
 */
@Tag("pinion-stage")
@StyleSheet("widgets/stage.css")
// For KaTeX, which typesets a typed formula.
@StyleSheet("widgets/prose.css")
public final class ReplayStage extends Component {
    private static final String TICK = "Number(element.parentElement.querySelector('pinion-stage').dataset.tick)";

    private record Mark(int tick, String kind, String text) {}

    private final long attemptId;

    /** @param attemptId the id of a row of {@code attempt} */
    public ReplayStage(long attemptId) {
        this.attemptId = attemptId;
        getElement().setAttribute("attempt", Long.toString(attemptId));
    }

    /** Comes to rest at a tick, as soon as the replay has loaded. */
    void seek(int tick) {
        getElement().executeJs("customElements.whenDefined('pinion-stage').then(() => this.seek($0))", tick);
    }

    /** Marks the moments of those that are about this attempt. */
    void mark(List<Comment> comments) {
        List<Mark> marks = comments.stream()
                .flatMap(comment -> comment
                        .moment()
                        .filter(moment -> moment.attempt() == attemptId)
                        .map(moment -> new Mark(moment.tick(), "comment", "Comment from " + comment.author()))
                        .stream())
                .toList();
        getElement().setAttribute("marks", JsonMapper.shared().writeValueAsString(marks));
    }

    /** A button, to be put beside the stage, that stops the replay and gives the moment that it shows. */
    public Button commentButton(Consumer<Comment.Moment> comment) {
        var button = new Button("Comment on this moment");
        button.getElement()
                .addEventListener("click", click -> {
                    int tick = click.getEventData().path(TICK).asInt(0);
                    seek(tick);
                    comment.accept(new Comment.Moment(attemptId, tick));
                })
                .addEventData(TICK)
                .setFilter("event.detail < 2");
        return button;
    }

    @Override
    protected void onAttach(AttachEvent event) {
        event.getUI().getPage().addJsModule("/widgets/stage.js");
    }
}
