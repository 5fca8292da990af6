package dev.pinion.live.socket;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.classroom.Namesakes;
import dev.pinion.live.play.LiveRun;
import dev.pinion.live.play.LiveRuns;
import dev.pinion.live.play.WallSnapshot;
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
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One teacher's view of one class. It asks the runs for a moment each, so a run that nobody watches pays nothing. All
 * its state lives on one thread, which is no worker.
 */
final class TeacherWall {
    private static final Logger LOG = LoggerFactory.getLogger(TeacherWall.class);

    /** What the page was last told of a student's run. */
    private record LastSent(UUID attempt, Message.TileFrame tileFrame) {}

    private final Supplier<List<Person>> members;
    private final LiveRuns runs;
    private final Supplier<Map<Long, WallSnapshot>> onOtherNodes;
    private final Outbox outbox;
    private final Executor thread;
    private final Map<Long, LastSent> lastSent = new HashMap<>();
    private Message.@Nullable Members sentMembers;
    private int series;

    /** @param members reads the class, and throws {@link RefusedException} once it is not this teacher's */
    TeacherWall(
            Supplier<List<Person>> members,
            LiveRuns runs,
            Supplier<Map<Long, WallSnapshot>> onOtherNodes,
            Outbox outbox,
            Executor thread) {
        this.members = members;
        this.runs = runs;
        this.onOtherNodes = onOtherNodes;
        this.outbox = outbox;
        this.thread = thread;
    }

    /** Reads the class each time, so that nobody is seen for a moment longer than they are in it. */
    void update() {
        try {
            show(members.get());
        } catch (RefusedException refused) {
            outbox.close(refused.getMessage());
        } catch (Throwable failure) {
            LOG.error("A live wall failed", failure);
            outbox.close("The server had to stop the wall.");
        }
    }

    private void show(List<Person> people) {
        Function<Account, String> names = Namesakes.amongPeople(people);
        var listed = new ArrayList<Message.Member>();
        Map<Long, WallSnapshot> elsewhere = onOtherNodes.get();
        for (Person person : people) {
            Account student = person.account();
            Optional<LiveRun> run = runs.inUseBy(student);
            Optional<WallSnapshot> remote = Optional.ofNullable(elsewhere.get(student.id()));
            run.ifPresentOrElse(
                    found -> found.takeSnapshot(local -> thread.execute(() -> send(
                            student.id(),
                            remote.filter(other -> other.usedAt().isAfter(local.usedAt()))
                                    .orElse(local)))),
                    () -> remote.ifPresent(snapshot -> send(student.id(), snapshot)));
            listed.add(new Message.Member(student.id(), names.apply(student), run.isPresent() || remote.isPresent()));
        }
        var now = new Message.Members(listed);
        if (!now.equals(sentMembers)) {
            sentMembers = now;
            outbox.post(now);
        }
    }

    private void send(long student, WallSnapshot snapshot) {
        LastSent before = lastSent.get(student);
        int current = before != null && before.attempt().equals(snapshot.attempt())
                ? before.tileFrame().series()
                : begin(student, snapshot);
        var tileFrame = new Message.TileFrame(student, current, snapshot.status(), snapshot.frame());
        if (before == null || !before.tileFrame().equals(tileFrame)) {
            lastSent.put(student, new LastSent(snapshot.attempt(), tileFrame));
            outbox.post(tileFrame);
        }
    }

    private int begin(long student, WallSnapshot snapshot) {
        WallSnapshot.World world = snapshot.world();
        outbox.post(
                new Message.TileScene(student, ++series, world.lesson(), world.step(), world.view(), world.start()));
        return series;
    }
}
