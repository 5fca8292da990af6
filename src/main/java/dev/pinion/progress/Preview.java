package dev.pinion.progress;

import dev.pinion.catalog.Place;
import dev.pinion.school.Account;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A teacher's try at one step, in the place of a student who does not exist. The services are the real ones on a database
 * in memory, so the rules are exactly the students' and nothing is recorded. Closing it forgets the try.
 */
public final class Preview implements AutoCloseable {
    /** They know only the stand-ins of previews. */
    public record Services(Progress progress, Runs runs, Questions questions, Help help, ProgressEvents events) {}

    private final String id = UUID.randomUUID().toString();
    private final Services services;
    private final Account standIn;
    private final Place place;
    private final Consumer<Preview> forget;

    Preview(Services services, Account standIn, Place place, Consumer<Preview> forget) {
        this.services = services;
        this.standIn = standIn;
        this.place = place;
        this.forget = forget;
    }

    /** Names it to the teacher's page. */
    public String id() {
        return id;
    }

    public Services services() {
        return services;
    }

    /** The account to act as, with these services and no others. */
    public Account standIn() {
        return standIn;
    }

    public Place place() {
        return place;
    }

    @Override
    public void close() {
        forget.accept(this);
    }
}
