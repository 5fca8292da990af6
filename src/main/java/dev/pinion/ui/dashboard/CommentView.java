package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;

import com.vaadin.flow.component.html.Div;
import dev.pinion.account.Role;
import dev.pinion.progress.Comment;
import dev.pinion.progress.Comments;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Elements;
import dev.pinion.ui.learn.TypedText;
import java.util.function.Consumer;

/** One comment, with who wrote it and when. Its owner adds the buttons that its reader may use. */
final class CommentView extends Div {

    private final Comment comment;
    private final Div facts;

    CommentView(Comment comment) {
        this.comment = comment;
        facts = Elements.actions(Elements.strong(comment.author()), note(Formats.recent(comment.writtenAt())));
        addClassName("teacher-comment");
        add(facts, new TypedText(comment.text()));
    }

    CommentView watchable(Consumer<Comment.Moment> watch) {
        comment.moment()
                .ifPresent(moment -> facts.add(Buttons.rowButton(
                        "Watch at " + moment.time(), "this comment’s moment", () -> watch.accept(moment))));
        return this;
    }

    CommentView forStaff(Comments comments, long studentId, Runnable deleted) {
        facts.add(comment.read() ? Elements.badge("Read", "good") : Elements.badge("Not read yet", "plain"));
        if (comment.own() || CurrentUser.get().role() == Role.ADMIN) {
            facts.add(Buttons.rowButton(
                    "Delete",
                    "this comment",
                    () -> Dialogs.confirm(
                            "Delete this comment?", "It goes from the student’s pages too.", "Delete comment", () -> {
                                comments.delete(CurrentUser.get(), studentId, comment.id());
                                deleted.run();
                            })));
        }
        return this;
    }
}
