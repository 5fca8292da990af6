package dev.pinion.progress;

import dev.pinion.account.Account;
import dev.pinion.catalog.StepRef;
import dev.pinion.scene.Setting;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A teacher's try at one step, in the place of a student who does not exist. Its progress is the real service on a database
 * in memory, so the rules are exactly the students' and nothing is recorded. Closing it forgets the try.
 */
public final class StudioPreview implements AutoCloseable {
    private final String id = UUID.randomUUID().toString();
    private final StudentProgress progress;
    private final Account standIn;
    private final StepRef stepRef;
    private final Consumer<StudioPreview> forget;

    StudioPreview(StudentProgress progress, Account standIn, StepRef stepRef, Consumer<StudioPreview> forget) {
        this.progress = progress;
        this.standIn = standIn;
        this.stepRef = stepRef;
        this.forget = forget;
    }

    /** Names it to the teacher's page. */
    public String id() {
        return id;
    }

    /** It knows only the stand-ins of previews. */
    public StudentProgress progress() {
        return progress;
    }

    /** The account to act as, with {@link #progress} and no other service. */
    public Account standIn() {
        return standIn;
    }

    public StepRef stepRef() {
        return stepRef;
    }

    /** Those of its saved settings that are a kit's. */
    public Map<String, Setting> build() {
        var settings = new HashMap<>(progress.read(standIn, stepRef).settings());
        settings.values().removeIf(setting -> !(setting instanceof Setting.Build));
        return settings;
    }

    @Override
    public void close() {
        forget.accept(this);
    }
}
