package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.announced;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static dev.pinion.ui.learn.LessonStyle.button;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.Comment;
import dev.pinion.progress.Comments;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Toasts;
import java.util.List;

/** The oldest comment that the student has not read. It floats, so that a running scene does not move under their hand. */
final class CommentNotice extends Div {

    private final Comments comments;
    private List<Comment> shown = List.of();

    CommentNotice(Comments comments) {
        this.comments = comments;
        addClassName("learn");
        announced(this);
    }

    void refresh() {
        List<Comment> unread = CurrentUser.get().guest() ? List.of() : comments.unread(CurrentUser.get());
        if (!unread.equals(shown)) {
            shown = unread;
            removeAll();
            unread.stream().findFirst().ifPresent(comment -> add(card(comment, unread.size() - 1)));
        }
    }

    private Component card(Comment comment, int more) {
        StepRef step = comment.stepRef();
        Div buttons = actions(
                button(
                        more == 0 ? "Got it" : "Next (" + more + " more)",
                        () -> Toasts.showingRefusal(() -> {
                            comments.markRead(CurrentUser.get(), comment);
                            refresh();
                        })),
                new Anchor(
                        Addresses.work(comment),
                        comment.moment()
                                .map(moment -> "Watch your run at " + moment.time())
                                .orElse("Open your work")));
        return styled(
                new Div(
                        note("%s commented on “%s” in %s"
                                .formatted(
                                        comment.author(),
                                        step.step().title(),
                                        step.lesson().title())),
                        new TypedText(comment.text()),
                        buttons),
                "comment-notice");
    }
}
