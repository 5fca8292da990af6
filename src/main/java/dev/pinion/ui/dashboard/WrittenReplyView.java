package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeDetails;
import dev.pinion.report.QuestionReplies;
import dev.pinion.ui.Elements;
import dev.pinion.ui.learn.TypedText;

/** One student's written answer, as a teacher reads it. */
public final class WrittenReplyView extends Div {

    public WrittenReplyView(QuestionReplies.Written.Reply reply, Component... actions) {
        Div head = Elements.actions(Elements.strong(reply.student()));
        head.add(actions);
        addClassName("written-reply");
        add(head, new TypedText(reply.text()));
        reply.first()
                .ifPresent(first ->
                        add(new NativeDetails("Revised. Before the explanation, they wrote:", new TypedText(first))));
    }
}
