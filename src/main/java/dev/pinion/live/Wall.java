package dev.pinion.live;

import dev.pinion.catalog.Place;
import dev.pinion.school.Account;
import dev.pinion.school.NotAllowedException;
import dev.pinion.school.Person;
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
    private record Told(UUID world, Message.Glimpse glimpse) {}

    private final Supplier<List<Person>> register;
    private final LiveRuns runs;
    private final Outbox outbox;
    private final Executor thread;
    private final Map<Long, Told> told = new HashMap<>();
    private Message.@Nullable Roll roll;
    private int series;

    /** @param register reads the class, and throws {@link NotAllowedException} once it is not this teacher's */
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
        } catch (NotAllowedException refused) {
            outbox.close(String.valueOf(refused.getMessage()));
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
            run.ifPresent(found -> found.sight(sighting -> thread.execute(() -> tell(student.id(), sighting))));
            members.add(new Message.Member(student.id(), student.displayName(), run.isPresent()));
        }
        var now = new Message.Roll(members);
        if (!now.equals(roll)) {
            roll = now;
            outbox.post(now);
        }
    }

    private void tell(long student, Sighting sighting) {
        Told before = told.get(student);
        int current = before != null && before.world().equals(sighting.world())
                ? before.glimpse().series()
                : begin(student, sighting);
        var glimpse = new Message.Glimpse(student, current, sighting.status(), sighting.frame());
        if (before == null || !before.glimpse().equals(glimpse)) {
            told.put(student, new Told(sighting.world(), glimpse));
            outbox.post(glimpse);
        }
    }

    private int begin(long student, Sighting sighting) {
        Place place = sighting.place();
        String step = place.number() + ". " + place.step().title();
        outbox.post(
                new Message.Screen(student, ++series, place.lesson().title(), step, sighting.view(), sighting.start()));
        return series;
    }
}
