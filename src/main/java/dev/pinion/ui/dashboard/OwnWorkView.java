package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.NotFoundException;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.Comment;
import dev.pinion.progress.Comments;
import dev.pinion.report.StudentWork;
import dev.pinion.report.StudentWorkQuery;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.KeyedRows;
import dev.pinion.ui.Refreshable;
import dev.pinion.ui.learn.Addresses;
import dev.pinion.ui.learn.StudentLayout;
import jakarta.annotation.security.PermitAll;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A student's own answers, code and attempts at a step, with their teachers' comments on it. Opening it counts those as read. */
@Route(value = Addresses.WORK + ":lesson/:step", layout = StudentLayout.class)
@PermitAll
@PageTitle("Your work · Pinion")
@StyleSheet("widgets/dashboard.css")
@StyleSheet("widgets/prose.css")
public final class OwnWorkView extends Div implements BeforeEnterObserver, Refreshable {

    private final Catalog catalog;
    private final StudentWorkQuery evidence;
    private final Comments comments;
    private Runnable refresh = () -> {};
    private @Nullable StudentWork shown;

    OwnWorkView(Catalog catalog, StudentWorkQuery evidence, Comments comments) {
        this.catalog = catalog;
        this.evidence = evidence;
        this.comments = comments;
        addClassNames("dash", "report-stack");
        addAttachListener(event -> event.getUI().getPage().addJsModule("/widgets/prose.js"));
    }

    @Override
    public void refresh() {
        refresh.run();
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        catalog.find(
                        Addresses.id(event, "lesson").orElse(""),
                        Addresses.id(event, "step").orElse(""))
                .ifPresentOrElse(
                        stepRef -> show(
                                stepRef,
                                event.getLocation()
                                        .getQueryParameters()
                                        .getSingleParameter(Addresses.COMMENT)
                                        .orElse("")),
                        () -> event.rerouteToError(NotFoundException.class));
    }

    private void show(StepRef stepRef, String commentId) {
        Account student = CurrentUser.get();
        Optional<AttemptsPanel> attempts =
                stepRef.step().scene().map(scene -> new AttemptsPanel(scene, Optional.empty()));
        Consumer<Comment.Moment> watch = moment -> attempts.ifPresent(panel -> panel.watch(moment));
        var received = styled(
                new KeyedRows<Comment, Component>(comment -> new CommentView(comment).watchable(watch)), "comments");
        var answers = new Div();
        var title = new Div(
                new Anchor(Addresses.step(stepRef.lesson(), stepRef.step()), "← Back to the step"),
                new H1("Your work on “" + stepRef.step().title() + "”"));
        removeAll();
        add(styled(title, "work-title own-work"), received, answers);
        Optional<CodePanel> code = CodePanel.of(stepRef, student);
        code.ifPresent(this::add);
        attempts.ifPresent(this::add);
        shown = null;
        refresh = () -> {
            StudentWork work = evidence.of(student, student.id(), stepRef);
            List<Comment> here = comments.at(student, student.id(), stepRef);
            received.show(here);
            attempts.ifPresent(panel -> panel.mark(here));
            code.ifPresent(panel -> panel.show(evidence.code(student, student.id(), stepRef)));
            if (!work.equals(shown)) {
                shown = work;
                attempts.ifPresent(panel -> panel.show(work));
                // The others may be tasks that they are not to see yet.
                List<StudentWork.TaskWork> answered = work.tasks().stream()
                        .filter(task -> !task.answers().isEmpty()
                                || task.lockedPrediction().isPresent())
                        .toList();
                answers.removeAll();
                answers.setVisible(!answered.isEmpty());
                answers.add(TaskPanel.of(stepRef.step(), answered));
            }
        };
        refresh();
        for (Comment comment : comments.at(student, student.id(), stepRef)) {
            if (!comment.read()) {
                comments.markRead(student, comment);
            }
            comment.moment()
                    .filter(moment -> commentId.equals(String.valueOf(comment.id())))
                    .ifPresent(watch);
        }
    }
}
