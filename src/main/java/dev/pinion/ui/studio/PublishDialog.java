package dev.pinion.ui.studio;

import static dev.pinion.ui.Buttons.button;
import static dev.pinion.ui.Buttons.primary;
import static dev.pinion.ui.Buttons.quiet;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.progressbar.ProgressBar;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Publisher;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.IdRename;
import dev.pinion.refusal.RefusedException;
import dev.pinion.source.Diagnostic;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks the draft while it shows how far that has come, and then offers to publish it or says why not. */
final class PublishDialog extends Dialog {
    private static final Logger LOG = LoggerFactory.getLogger(PublishDialog.class);

    private final StudioServices studio;
    private final EditingSession session;
    private final LessonEditor editor;
    private final Runnable published;
    private final Paragraph news = new Paragraph("Reading the lesson…");
    private final ProgressBar bar = new ProgressBar();
    private final Div details = new Div();
    private volatile boolean abandoned;

    PublishDialog(StudioServices studio, EditingSession session, LessonEditor editor, Runnable published) {
        super("Publish");
        this.studio = studio;
        this.session = session;
        this.editor = editor;
        this.published = published;
        news.getElement().setAttribute("role", "status");
        bar.getElement().setAttribute("aria-label", "Steps checked");
        setWidth("38rem");
        setCloseOnOutsideClick(false);
        add(styled(new Div(news, bar, details), "studio studio-publish"));
        getFooter().add(quiet("Cancel", this::close));
    }

    @Override
    protected void onAttach(AttachEvent event) {
        super.onAttach(event);
        UI ui = event.getUI();
        String draft = session.saved().id();
        Thread checking = Thread.ofPlatform().name("studio-check").daemon().start(() -> check(ui, draft));
        addDetachListener(detach -> {
            abandoned = true;
            checking.interrupt();
        });
    }

    private void check(UI ui, String draft) {
        try {
            Publisher.Review review = studio.publisher().review(session.teacher(), draft, stepRef -> {
                // H2 swallows an interrupt that comes while the draft is being read.
                if (abandoned) {
                    throw new CancellationException();
                }
                update(ui, () -> showProgress(stepRef));
            });
            update(ui, () -> conclude(review));
        } catch (RefusedException refused) {
            update(ui, () -> stop(refused.getMessage()));
        } catch (Throwable failure) {
            if (!abandoned) {
                LOG.error("The check of draft {} failed", draft, failure);
            }
            update(ui, () -> stop("The check failed on the server, so nothing was published."));
        }
    }

    private void update(UI ui, Runnable change) {
        if (!abandoned) {
            ui.accessLater(change::run, () -> abandoned = true).run();
        }
    }

    private void showProgress(StepRef stepRef) {
        int steps = stepRef.lesson().steps().size();
        bar.setValue((stepRef.number() - 1.0) / steps);
        news.setText("Trying every variant of step %d of %d, “%s”…"
                .formatted(stepRef.number(), steps, stepRef.step().title()));
    }

    private void conclude(Publisher.Review review) {
        editor.mark(review.findings());
        details.add(styled(
                new UnorderedList(review.findings().stream().map(this::row).toArray(ListItem[]::new)),
                "studio-findings"));
        if (review.revision().isEmpty()) {
            stop("This lesson cannot be published until these errors are mended.");
            return;
        }
        bar.setVisible(false);
        news.setText("Every step passed, on every variant.");
        var impact = new ImpactPanel(studio.impact(), review);
        details.add(impact);
        Button publish = primary("Publish now", () -> publish(review, impact.renames()));
        getFooter().add(publish);
        publish.focus();
    }

    private ListItem row(Diagnostic found) {
        int line = found.position().line();
        var row = new ListItem(
                new NativeButton((found.isError() ? "Error" : "Warning") + " on line " + line, click -> {
                    close();
                    editor.goTo(line);
                }),
                new Span(found.message()));
        row.getElement().setAttribute("data-error", found.isError());
        return row;
    }

    private void publish(Publisher.Review review, List<IdRename> renames) {
        Draft draft = studio.impact().publish(session.teacher(), review, renames);
        session.restate(draft);
        published.run();
        details.removeAll();
        details.add(
                new Anchor(StudioServices.addressForStudents(draft.lessonId().orElseThrow()), "Open the lesson"));
        stop("Published. Anyone in the middle of a step finishes it as it was.");
    }

    private void stop(String outcome) {
        bar.setVisible(false);
        news.setText(outcome);
        Button close = button("Close", this::close);
        getFooter().removeAll();
        getFooter().add(close);
        close.focus();
    }
}
