package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.count;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.html.Code;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.NativeDetails;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Pre;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import dev.pinion.progress.Comment;
import dev.pinion.report.StudentWork;
import dev.pinion.scene.Scene;
import dev.pinion.ui.Elements;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A student's attempts at a step, beside a replay of the chosen one. That is the newest at first. */
final class AttemptsPanel extends Section {
    private final Scene scene;

    private final Paragraph summary = note("");
    private final UnorderedList list = styled(new UnorderedList(), "work-attempts");
    private final Div screen = styled(new Div(), "work-screen");
    private final Map<Long, NativeButton> buttons = new HashMap<>();
    private final Optional<Consumer<Comment.Moment>> onComment;
    private List<StudentWork.Run> runs = List.of();
    private List<Comment> comments = List.of();
    private StudentWork.@Nullable Run chosen;
    private @Nullable ReplayStage stage;

    /** @param onComment empty for a reader who cannot comment */
    AttemptsPanel(Scene scene, Optional<Consumer<Comment.Moment>> onComment) {
        this.onComment = onComment;
        this.scene = scene;

        addClassName("dash-panel");
        add(new H2("Attempts"), summary, styled(new Div(list, screen), "work-replay"));
    }

    /** A replay that is being watched goes on, however many attempts arrive. */
    void show(StudentWork work) {
        runs = work.attempts();
        summary.setText(summary(work));
        list.removeAll();
        buttons.clear();
        work.attempts().forEach(run -> list.add(item(run)));
        StudentWork.Run watched = chosen;
        work.attempts().stream()
                .filter(run -> watched != null && run.id() == watched.id())
                .findFirst()
                .or(() -> work.attempts().stream().findFirst())
                .ifPresentOrElse(this::choose, screen::removeAll);
    }

    void mark(List<Comment> now) {
        comments = now;
        if (stage != null) {
            stage.mark(now);
        }
    }

    void watch(Comment.Moment moment) {
        runs.stream().filter(run -> run.id() == moment.attempt()).findFirst().ifPresent(run -> {
            choose(run);
            requireNonNull(stage).seek(moment.tick());
        });
    }

    /** A run is stored again as it ends, and is then longer, so the same id may need a new replay. */
    private void choose(StudentWork.Run run) {
        buttons.forEach(
                (id, button) -> button.getElement().setAttribute("aria-pressed", String.valueOf(id == run.id())));
        if (!run.equals(chosen)) {
            chosen = run;
            screen.removeAll();
            var replay = new ReplayStage(run.id());
            stage = replay;
            replay.mark(comments);
            screen.add(replay);
            onComment.map(replay::commentButton).ifPresent(screen::add);
            screen.add(inputs(run));
        }
    }

    /** Open for an attempt from an older engine, whose replay may stop before its last input, or not start. */
    private NativeDetails inputs(StudentWork.Run run) {
        List<String> lines = run.inputs().lines(scene);
        var log = new Pre(lines.isEmpty() ? "None" : String.join("\n", lines));
        // So that a keyboard can scroll it.
        log.getElement().setAttribute("tabindex", "0");
        boolean older = run.olderEngine();
        var details = new NativeDetails(
                "Settings and inputs" + (older ? ", as recorded before the physics was corrected" : ""), log);
        details.setOpen(older);
        return styled(details, "work-inputs");
    }

    private ListItem item(StudentWork.Run run) {
        var button = new NativeButton();
        button.add(
                Elements.badge(
                        run.outcome().label(),
                        switch (run.outcome()) {
                            case PASSED -> "good";
                            case FAILED -> "bad";
                            case MEASURED, STOPPED, RUN -> "plain";
                        }),
                new Span(Formats.decimal(run.length().toMillis() / 1000.0) + " s"),
                styled(new Span(Formats.recent(run.at())), "note"));
        run.formulas().forEach(formula -> button.add(new Code(formula)));
        button.addClickListener(click -> choose(run));
        buttons.put(run.id(), button);
        return new ListItem(button);
    }

    private static String summary(StudentWork work) {
        if (work.attempts().isEmpty()) {
            return "None yet. A run counts once it has lasted a second, met a goal or measured a point, and shows here when it ends.";
        }
        return count(work.runs(), "attempt") + ", newest first. Choose one to replay it."
                + (work.runs() > work.attempts().size()
                        ? " The latest are kept, and each that first met a goal or has a comment."
                        : "");
    }
}
