package dev.pinion.ui.studio;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.FailedProof;

/** Tells a lesson's owner that what they published no longer passes, and why. */
final class FailedProofNotice extends Div {
    FailedProofNotice(Draft draft, FailedProof failure) {
        String outcome = failure.served()
                ? "The published lesson no longer passes since Pinion was upgraded. Students still get it, and keep what they have earned."
                : "The published lesson cannot be read since Pinion was upgraded, so students do not get it. Their work is kept.";
        String lines = draft.status() == Draft.Status.CHANGED ? " The lines are those of the published text." : "";
        addClassName("studio-failed");
        add(
                new Paragraph(outcome + " Mend it and publish again." + lines),
                new ErrorLines(failure.errors(), "Publish"));
    }
}
