package dev.pinion.testing;

import dev.pinion.account.Account;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.Publisher;
import dev.pinion.catalog.StepRef;
import dev.pinion.progress.IdRename;
import dev.pinion.progress.StudentProgress;
import dev.pinion.run.AttemptResult;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Setting;
import dev.pinion.workflow.EditImpact;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Tess teaches Ada and Bea the {@link LabLesson}, on a real database. */
public abstract class LabClass {

    protected School school;
    protected StudentProgress progress;
    protected Account tess;
    protected Account ada;
    protected Account bea;
    protected long classId;
    private Draft draft;

    @BeforeEach
    void enrol(@TempDir Path noLessons) {
        school = new School(noLessons);
        progress = school.get(StudentProgress.class);
        tess = school.teacher("Tess");
        ada = school.student("Ada");
        bea = school.student("Bea");
        classId = school.classOf(tess, "9b", ada, bea).id();
        draft = school.get(Drafts.class).create(tess, "Lab");
        publish(text());
    }

    @AfterEach
    void close() {
        school.close();
    }

    protected String text() {
        return LabLesson.TEXT;
    }

    /** Applies the renames that the studio would suggest. */
    protected void publish(String text) {
        draft = school.get(Drafts.class).save(tess, draft.id(), draft.version(), text);
        Publisher.Review review = school.get(Publisher.class).review(tess, draft.id(), step -> {});
        EditImpact impact = school.get(EditImpact.class);
        List<IdRename> renames = impact.removedItems(review, List.of()).stream()
                .flatMap(item -> item.likelyTarget().map(item::renameTo).stream())
                .toList();
        draft = impact.publish(tess, review, renames);
    }

    protected void withdraw() {
        school.get(Publisher.class).unpublish(tess, draft.id());
    }

    protected StepRef at(String step) {
        return school.get(Catalog.class).revisions().getFirst().stepRef(step).orElseThrow();
    }

    protected void answer(Account student, String step, String question, String response) {
        progress.open(student, at(step));
        progress.answer(student, at(step), question, response);
    }

    /** Plays the gears until they have measured their point, and returns the attempt's id. */
    protected long measure(Account student, double size) {
        StepRef pairs = at("pairs");
        var simulation = new Simulation(
                pairs.step().scene().orElseThrow(),
                progress.open(student, pairs).seed(),
                Map.of("size", new Setting.Amount(size)));
        while (simulation.point().isEmpty()) {
            simulation.advance();
        }
        school.letPass(Duration.ofSeconds(1));
        progress.record(
                student,
                pairs,
                new AttemptResult(UUID.randomUUID(), simulation.recording(), Set.of()).withPoint(simulation.point()));
        return school.database()
                .jdbc()
                .sql("select max(id) from attempt")
                .query(Long.class)
                .single();
    }
}
