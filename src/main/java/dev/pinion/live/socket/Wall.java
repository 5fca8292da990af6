package dev.pinion.live.socket;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.catalog.StepRef;
import dev.pinion.live.play.LiveRun;
import dev.pinion.live.play.LiveRuns;
import dev.pinion.live.play.RunSnapshot;
import dev.pinion.live.protocol.Message;
import dev.pinion.live.protocol.Outbox;
import dev.pinion.refusal.RefusedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One teacher's view of one class. It asks the runs for a moment each, so a run that nobody watches pays nothing. All
 * its state lives on one thread, which is no worker.
 */
final class Wall {
    private static final Logger LOG = LoggerFactory.getLogger(Wall.class);

    /** What the page was last told of a student's run. */
    private record Told(UUID world, Message.TileFrame tileFrame) {}

    private final Supplier<List<Person>> register;
    private final LiveRuns runs;
    private final Outbox outbox;
    private final Executor thread;
    private final Map<Long, Told> told = new HashMap<>();
    private Message.@Nullable Members roll;
    private int series;

    /** @param register reads the class, and throws {@link RefusedException} once it is not this teacher's */
    Wall(Supplier<List<Person>> register, LiveRuns runs, Outbox outbox, Executor thread) {
        this.register = register;
        this.runs = runs;
        this.outbox = outbox;
        this.thread = thread;
    }

    /** Reads the class each time, so that nobody is seen for a moment longer than they are in it. */
    void look() {
        try {
            show(register.get());
        } catch (RefusedException refused) {
            outbox.close(refused.getMessage());
        } catch (RuntimeException failure) {
            LOG.error("A live wall failed", failure);
            outbox.close("The server had to stop the wall.");
        }
    }

    private void show(List<Person> people) {
        var members = new ArrayList<Message.Member>();
        for (Person person : people) {
            Account student = person.account();
            Optional<LiveRun> run = runs.inUseBy(student);
            run.ifPresent(found -> found.takeSnapshot(snapshot -> thread.execute(() -> tell(student.id(), snapshot))));
            members.add(new Message.Member(student.id(), student.displayName(), run.isPresent()));
        }
        var now = new Message.Members(members);
        if (!now.equals(roll)) {
            roll = now;
            outbox.post(now);
        }
    }

    private void tell(long student, RunSnapshot snapshot) {
        Told before = told.get(student);
        int current = before != null && before.world().equals(snapshot.world())
                ? before.tileFrame().series()
                : begin(student, snapshot);
        var tileFrame = new Message.TileFrame(student, current, snapshot.status(), snapshot.frame());
        if (before == null || !before.tileFrame().equals(tileFrame)) {
            told.put(student, new Told(snapshot.world(), tileFrame));
            outbox.post(tileFrame);
        }
    }

    private int begin(long student, RunSnapshot snapshot) {
        StepRef stepRef = snapshot.stepRef();
        String step = stepRef.number() + ". " + stepRef.step().title();
        outbox.post(new Message.TileScene(
                student, ++series, stepRef.lesson().title(), step, snapshot.view(), snapshot.start()));
        return series;
    }
}
