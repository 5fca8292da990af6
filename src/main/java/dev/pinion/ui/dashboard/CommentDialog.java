package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.data.value.ValueChangeMode;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.Comment;
import dev.pinion.progress.Comments;
import dev.pinion.ui.CurrentUser;
import dev.pinion.ui.Dialogs;
import java.util.List;
import java.util.Optional;

/** Where a teacher writes a comment to a student. */
public final class CommentDialog {

    private CommentDialog() {}

    public static void open(
            Comments comments,
            long studentId,
            String name,
            StepRef stepRef,
            Optional<Comment.Moment> moment,
            Runnable sent) {
        var text = new TextArea(moment.map(at -> "About this attempt, at " + at.time())
                .orElse("About “" + stepRef.step().title() + "”"));
        text.setHelperText("They see it at once, and so can their other teachers. Put maths between dollar signs.");
        text.setValueChangeMode(ValueChangeMode.EAGER);
        text.setMinRows(4);
        text.setAutofocus(true);
        Dialogs.fillIn(
                "Comment to " + name,
                "Send",
                () -> {
                    comments.add(CurrentUser.get(), studentId, stepRef, moment, text.getValue());
                    sent.run();
                },
                List.of(),
                text);
    }
}
