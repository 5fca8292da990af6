package dev.pinion.progress;

import dev.pinion.catalog.StepRef;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What a teacher who is leading a class asks of its students, as it was when it was read.
 *
 * @param teacher the name of whoever acted last. It can begin a sentence
 * @param sentTo the step that everyone was last sent to. It is within any range that they are held to
 * @param held the steps that they may be at, in order; empty if they may be anywhere
 * @param start the first step of the latest hold, which may have stopped
 */
public record Pacing(
        String teacher,
        Optional<StepRef> sentTo,
        Instant sentAt,
        List<StepRef> held,
        Optional<StepRef> start,
        boolean paused,
        Instant endsAt) {

    /** For a student whom nobody is leading. It asks nothing. */
    public static final Pacing NONE =
            new Pacing("", Optional.empty(), Instant.EPOCH, List.of(), Optional.empty(), false, Instant.EPOCH);

    public boolean allows(String lessonId, String stepId) {
        return held.isEmpty() || holdsTo(lessonId, stepId);
    }

    public boolean allows(StepRef stepRef) {
        return allows(stepRef.lesson().id(), stepRef.step().id());
    }

    public boolean holdsTo(String lessonId, String stepId) {
        return held.stream().anyMatch(step -> step.is(lessonId, stepId));
    }

    public boolean sendsTo(String lessonId, String stepId) {
        return sentTo.filter(step -> step.is(lessonId, stepId)).isPresent();
    }

    /** Whether students go on from this step as if the lesson began there. */
    public boolean startsAt(String lessonId, String stepId) {
        return sendsTo(lessonId, stepId)
                || start.filter(step -> step.is(lessonId, stepId)).isPresent();
    }

    /** Only what bears on where a student should be; empty if nothing does. */
    public Optional<Pacing> withoutPause() {
        return Optional.of(new Pacing(teacher, sentTo, sentAt, held, start, false, endsAt))
                .filter(rest -> sentTo.isPresent() || !held.isEmpty());
    }

    /** "step 3 of “Gears”", or "steps 3 to 5 of “Gears”". Only while the class is held. */
    public String heldSteps() {
        return heldRange() + " of “" + held.getLast().lesson().title() + "”";
    }

    /** The same without the lesson. */
    public String heldRange() {
        return (held.size() == 1 ? "step " : "steps " + held.getFirst().number() + " to ")
                + held.getLast().number();
    }
}
