package dev.pinion.live.play;

import dev.pinion.catalog.StepRef;
import dev.pinion.live.protocol.GoalStatus;
import dev.pinion.live.protocol.RunStatus;
import dev.pinion.live.schedule.BackgroundQueue;
import dev.pinion.progress.Pacing;
import dev.pinion.progress.SavedBuild;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.TaskCredit;
import dev.pinion.refusal.RefusedException;
import dev.pinion.run.Attempt;
import dev.pinion.scene.Control;
import dev.pinion.scene.Goal;
import dev.pinion.scene.Input;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import org.jspecify.annotations.Nullable;

/** Play, pause, slow motion and reset for one live run, and whether it shows the student's own attempt or a solution. */
final class PlaybackControl {
    private static final int CYCLES_PER_SLOW_TICK = 4;

    /** A solution waits this long before it plays, while the page moves the controls into place. */
    private static final int LEAD_IN_CYCLES = 45;

    /** With this much to grade or store, the attempt stands still until that has caught up, so that no verdict is dropped. */
    private static final int MAX_BACKLOG = 16;

    private final Scene scene;
    private final AsyncProgressClient progress;
    private final BackgroundQueue trials;
    private final Runnable verdictChanged;
    private Attempt own;
    private AttemptGrader grader;
    private @Nullable SolutionPlayback solution;
    private boolean playing;
    private boolean slow;

    /** A student who has made an input within one attempt will do so in the next, so stepping it ahead would be wasted. */
    private boolean interactive;

    private Pacing pacing = Pacing.NONE;
    private int cyclesToWait;
    private int ticksOwed;

    PlaybackControl(Scene scene, AsyncProgressClient progress, BackgroundQueue trials, Runnable verdictChanged) {
        this.scene = scene;
        this.progress = progress;
        this.trials = trials;
        this.verdictChanged = verdictChanged;
        begin(fromSavedSettings());
    }

    /** The one that the page is shown. */
    Attempt attempt() {
        return solution == null ? own : solution.attempt();
    }

    boolean isSolution() {
        return solution != null;
    }

    /** True while a solution has the controls. */
    boolean showing() {
        return solution != null && solution.showing();
    }

    boolean playing() {
        return playing;
    }

    boolean slow() {
        return slow;
    }

    boolean backedUp() {
        return trials.backlog() + progress.backlog() >= MAX_BACKLOG;
    }

    RunStatus status() {
        if (playing) {
            return RunStatus.PLAYING;
        }
        if (pacing.paused()) {
            return RunStatus.CLASS_PAUSED;
        }
        if (progress.current().needsPrediction()) {
            return RunStatus.NEEDS_PREDICTION;
        }
        return attempt().ended()
                ? RunStatus.ENDED
                : attempt().simulation().tick() == 0 ? RunStatus.READY : RunStatus.PAUSED;
    }

    /** A tick mark comes only from committed progress. */
    GoalLabel label(Goal goal) {
        StepProgress now = progress.current();
        if (now.canEarn(now.stepRef().step().task(goal.id()).orElseThrow())) {
            return solution == null ? grader.label(goal) : GoalLabel.OPEN;
        }
        return new GoalLabel(
                now.credit(goal.id()).orElseThrow() == TaskCredit.EARNED ? GoalStatus.DONE : GoalStatus.ASSISTED, "");
    }

    void play() {
        if (mayAdvance()) {
            if (attempt().ended()) {
                reset();
            }
            playing = !attempt().ended();
        }
    }

    void pause() {
        playing = false;
    }

    /**
     * An attempt that a teacher pauses, or moves its student away from, stays as it is and is stored as no failure. It does not play on by itself
     * afterwards, since its student may not be ready.
     */
    void follow(Pacing now) {
        StepRef here = progress.current().stepRef();
        boolean sentAway = now.sentAt().isAfter(pacing.sentAt())
                && now.sentTo().isPresent()
                && !now.sendsTo(here.lesson().id(), here.step().id());
        if ((now.paused() && !pacing.paused()) || sentAway || (pacing.allows(here) && !now.allows(here))) {
            playing = false;
            grader.storeInterrupted();
        }
        pacing = now;
    }

    void singleTick() {
        playing = false;
        if (mayAdvance() && !attempt().ended()) {
            advance();
        }
    }

    /** After a solution, it brings back the student's own settings. */
    void reset() {
        playing = false;
        replace(own.reset());
    }

    void setSlow(boolean on) {
        slow = on;
    }

    void showSolution(Script script) {
        grader.endForHelp();
        reset();
        solution = new SolutionPlayback(scene, progress.current(), script);
        play();
        cyclesToWait = LEAD_IN_CYCLES;
    }

    /**
     * A sixtieth of a second has passed. Returns whether the world moved, and so wants a frame. A frame's ticks are done
     * together, because with hundreds of worlds each has to be fetched from memory first.
     */
    boolean cycle(int ticksPerFrame, boolean detail) {
        if (cyclesToWait > 0) {
            cyclesToWait--;
            return false;
        }
        if (++ticksOwed < ticksPerFrame && !slow && !isAhead()) {
            return false;
        }
        cyclesToWait = slow ? CYCLES_PER_SLOW_TICK - 1 : 0;
        for (; ticksOwed > 0 && playing; ticksOwed--) {
            advance();
        }
        if (playing && !slow && solution == null && !interactive) {
            Lookahead.refill(own.simulation().ticks(), detail);
        }
        return true;
    }

    /** How many of the next cycles would have nothing to do but count. */
    int idleCycles(int ticksPerFrame) {
        if (slow || cyclesToWait > 0) {
            return 0;
        }
        return isAhead() ? Lookahead.idleTicks(own.simulation().ticks()) : Math.max(0, ticksPerFrame - ticksOwed - 1);
    }

    /** Some of the {@link #idleCycles} have passed. */
    void skip(int cycles) {
        for (ticksOwed += cycles; ticksOwed > 0 && playing && isAhead(); ticksOwed--) {
            advance();
        }
    }

    private boolean isAhead() {
        return !attempt().simulation().ticks().ahead().isEmpty();
    }

    /** @throws RefusedException if the scene does not allow it; nothing has then changed */
    void apply(Input input) {
        if (showing()) {
            throw new RefusedException("A solution is playing. Reset to take over.");
        }
        Attempt next = own.apply(input);
        // Taking over from a solution goes back to the start. Only a push or a held button sets that going at once.
        playing &= solution == null || !(input instanceof Input.Set set) || own.isButton(set.control());
        solution = null;
        interactive |= next == own;
        if (next != own) {
            replace(next);
        }
        playing = playing && !own.ended();
        if (input instanceof Input.Set(String control, Setting setting) && !own.isButton(control)) {
            progress.settingChanged(control, own.simulation().settings().getOrDefault(control, setting));
        }
    }

    void releaseAll() {
        Attempt next = own.releaseAll();
        if (next != own) {
            begin(next);
        }
    }

    void storeAttempt() {
        grader.storeAttempt();
        storeScore();
    }

    /** For an attempt that its student did not end, as when the page is lost or the server stops. */
    void storeInterrupted() {
        grader.storeInterrupted();
        storeScore();
    }

    void progressChanged(StepProgress before) {
        StepProgress now = progress.current();
        if (now.seed() != before.seed()) {
            playing = false;
            progress.dropUnsavedSliders();
            replace(fromSavedSettings());
            return;
        }
        own.setGoalOpen(now::visible);
        grader.gradeClaims();
        if (now.needsPrediction()) {
            pause();
        } else if (before.needsPrediction()
                || now.pendingPredictions().size() > before.pendingPredictions().size()) {
            // A prediction is about a run from its start.
            reset();
        }
    }

    /** A build is saved as a whole, so a page that kept an older one would overwrite the other page's work at its next move. */
    boolean takeBuildFromOtherPage(StepProgress before) {
        StepProgress now = progress.current();
        String kit = scene.kit(now.variant()).map(Control::id).orElse("");
        Setting saved = now.settings().get(kit);
        if (saved == null
                || !progress.buildSaved()
                || saved.equals(before.settings().get(kit))
                || saved.equals(own.simulation().settings().get(kit))) {
            return false;
        }
        playing = false;
        storeInterrupted();
        solution = null;
        begin(own.reset().apply(new Input.Set(kit, saved)));
        return true;
    }

    /** Only in the place of one that there is, so that a page cannot save without limit. */
    void keepSpare(int index, Setting build) {
        StepProgress now = progress.current();
        if (now.savedBuild()
                .filter(saved -> index >= 0 && index < saved.spares().size())
                .isPresent()) {
            Control.Kit kit = scene.kit(now.variant()).orElseThrow();
            kit.keep(build).ifPresent(kept -> progress.settingChanged(SavedBuild.spareKey(kit.id(), index), kept));
        }
    }

    private boolean mayAdvance() {
        return !pacing.paused() && !progress.current().needsPrediction();
    }

    private void advance() {
        if (solution != null) {
            solution.advance();
        } else if (!backedUp()) {
            own.advance();
            grader.afterTick();
            if (own.ended()) {
                storeScore();
            }
        }
        playing &= !attempt().ended();
    }

    private void storeScore() {
        double best = progress.current().bestScore().orElse(Double.NEGATIVE_INFINITY);
        own.score().filter(score -> score.value() > best).ifPresent(progress::recordScore);
    }

    private Attempt fromSavedSettings() {
        StepProgress now = progress.current();
        return new Attempt(scene, now.seed(), now.settings(), now::visible);
    }

    private void replace(Attempt next) {
        storeAttempt();
        solution = null;
        begin(next);
    }

    private void begin(Attempt next) {
        own = next;
        grader = new AttemptGrader(scene, next, progress, trials, verdictChanged);
        ticksOwed = 0;
        cyclesToWait = 0;
    }
}
