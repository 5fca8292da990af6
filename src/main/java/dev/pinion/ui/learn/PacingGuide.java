package dev.pinion.ui.learn;

import static dev.pinion.ui.Elements.announced;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.LessonProgress;
import dev.pinion.progress.OpenedRevisions;
import dev.pinion.progress.Pacing;
import dev.pinion.progress.PastRevisions;
import dev.pinion.progress.StudentProgress;
import dev.pinion.ui.BrowserTime;
import dev.pinion.ui.CurrentUser;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a page to where the student's teacher wants the class, and says why it is there. */
final class PacingGuide extends Div {

    private final StudentProgress progress;
    private final OpenedRevisions opened;
    private final PastRevisions revisions;
    private Supplier<Optional<StepRef>> here = Optional::empty;
    private boolean atThePlayer;

    /** A student may look back at their own work wherever the class is, until the teacher's next move. */
    private boolean lookingBack;

    private Optional<Pacing> followed = Optional.empty();

    /** The latest sending that this page knows of. Null until its first address. */
    private @Nullable Instant sentAt;

    PacingGuide(StudentProgress progress, OpenedRevisions opened, PastRevisions revisions) {
        this.progress = progress;
        this.opened = opened;
        this.revisions = revisions;
        addClassNames("learn", "pacing-note");
        announced(this);
    }

    void enter(BeforeEnterEvent event) {
        String lessonId = Addresses.id(event, "lesson").orElse("");
        String stepId = Addresses.id(event, "step").orElse("");
        here = () -> opened.find(CurrentUser.get(), lessonId, stepId);
        atThePlayer = event.getNavigationTarget() == LessonView.class;
        lookingBack = event.getLocation().getPath().startsWith(Addresses.WORK);
        if (lookingBack) {
            followed = progress.pacing(CurrentUser.get()).withoutPause();
        }
        follow(step -> event.forwardTo(Addresses.step(step.lesson(), step.step())), () -> {});
    }

    void refresh() {
        // A student who is sent to the step that they are at has arrived, and must not be sent back to it later.
        follow(
                step -> UI.getCurrent().navigate(Addresses.step(step.lesson(), step.step())),
                () -> here.get().ifPresent(this::arrive));
    }

    /** Sending is also how a teacher gives the class a lesson that they have just edited. */
    private void arrive(StepRef shown) {
        if (revisions.served(shown).equals(Optional.of(shown))) {
            progress.open(CurrentUser.get(), shown);
        } else {
            UI.getCurrent().refreshCurrentRoute(false);
        }
    }

    private void follow(Consumer<StepRef> goTo, Runnable stay) {
        Optional<Pacing> pacing = progress.pacing(CurrentUser.get()).withoutPause();
        boolean unchanged = pacing.equals(followed);
        followed = pacing;
        Instant known = sentAt;
        sentAt = Stream.concat(Stream.ofNullable(known), pacing.map(Pacing::sentAt).stream())
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
        if (pacing.isEmpty()) {
            removeAll();
            return;
        }
        Optional<StepRef> at = here.get().flatMap(revisions::served);
        explain(pacing.get(), at);
        if (lookingBack && unchanged) {
            return;
        }
        // Every open tab follows, or a hidden one could answer for the one that the student is looking at.
        boolean news = known != null && pacing.get().sentAt().isAfter(known);
        destination(pacing.get(), at, news).ifPresent(step -> {
            if (atThePlayer && at.filter(step::equals).isPresent()) {
                stay.run();
            } else {
                goTo.accept(step);
            }
        });
    }

    private Optional<StepRef> destination(Pacing pacing, Optional<StepRef> at, boolean news) {
        Optional<StepRef> sent =
                pacing.sentTo().filter(step -> news || !standing(step).openedSince(step.step(), pacing.sentAt()));
        if (sent.isPresent()
                || pacing.held().isEmpty()
                || at.filter(pacing::allows).isPresent()) {
            return sent;
        }
        LessonProgress standing = standing(pacing.held().getFirst());
        return pacing.held().stream()
                .filter(step -> step.step().id().equals(standing.resume().id()))
                .findFirst()
                .or(() -> pacing.held().stream()
                        .filter(step -> !standing.status(step.step()).complete())
                        .findFirst())
                .or(() -> Optional.of(pacing.held().getLast()));
    }

    private LessonProgress standing(StepRef stepRef) {
        return progress.inLesson(CurrentUser.get(), stepRef.lesson());
    }

    private void explain(Pacing pacing, Optional<StepRef> at) {
        var line = new Paragraph();
        if (!pacing.held().isEmpty()) {
            line.add("%s is keeping the class on %s, until %s at the latest."
                    .formatted(pacing.teacher(), pacing.heldSteps(), BrowserTime.timeOfDay(pacing.endsAt())));
        } else if (at.equals(pacing.sentTo())) {
            line.add(pacing.teacher() + " sent the class to this step.");
        } else {
            // Within the lesson, they have gone on from there by themselves.
            pacing.sentTo()
                    .filter(sent -> at.filter(step ->
                                    step.lesson().id().equals(sent.lesson().id()))
                            .isEmpty())
                    .ifPresent(sent -> {
                        line.add("%s is teaching “%s” now. "
                                .formatted(pacing.teacher(), sent.lesson().title()));
                        line.add(new Anchor(Addresses.step(sent.lesson(), sent.step()), "Go to step " + sent.number()));
                    });
        }
        // A screen reader would say it again.
        String words = line.getElement().getTextRecursively();
        if (!words.equals(getElement().getTextRecursively())) {
            removeAll();
            if (!words.isEmpty()) {
                add(line);
            }
        }
    }
}
