package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A teacher's try at one step, in the place of a student who does not exist. The services are the real ones on a database
 * in memory, so the rules are exactly the students' and nothing is recorded. Closing it forgets the try.
 */
public final class StudioPreview implements AutoCloseable {
    /** They know only the stand-ins of previews. */
    public record Services(
            StudentProgress progress, Runs runs, Questions questions, Help help, ProgressEvents events) {}

    private final String id = UUID.randomUUID().toString();
    private final Services services;
    private final Account standIn;
    private final StepRef stepRef;
    private final Consumer<StudioPreview> forget;

    StudioPreview(Services services, Account standIn, StepRef stepRef, Consumer<StudioPreview> forget) {
        this.services = services;
        this.standIn = standIn;
        this.stepRef = stepRef;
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

    public StepRef stepRef() {
        return stepRef;
    }

    @Override
    public void close() {
        forget.accept(this);
    }
}
