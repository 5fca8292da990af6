package dev.pinion.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.Place;
import dev.pinion.catalog.Publisher;
import dev.pinion.lesson.ChoiceQuestion;
import dev.pinion.progress.Attempt;
import dev.pinion.progress.Credit;
import dev.pinion.progress.Help;
import dev.pinion.progress.OpenSteps;
import dev.pinion.progress.Progress;
import dev.pinion.progress.Questions;
import dev.pinion.progress.Rename;
import dev.pinion.progress.Runs;
import dev.pinion.progress.StepProgress;
import dev.pinion.progress.StepState;
import dev.pinion.progress.Subject;
import dev.pinion.run.Simulation;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import dev.pinion.school.Account;
import dev.pinion.school.Accounts;
import dev.pinion.testing.Services;
import dev.pinion.testing.TestDatabase;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditImpactTest {
    private static final String HEAD = "---\nid: wheels\ngating: strict\n---\n";
    private static final String SPIN = """
            ## Spin
            ```scene
            duration: 2
            controls:
              drive: {min: 0, max: 6, step: 1, value: 0}
            parts:
              a: {type: gear, at: [2, 2], radius: 0.4, motor: drive}
            goals:
              turn: {text: Turn it, when: a.spin > 1.5, hints: [Use the slider]}
            solution:
              set: {drive: 6}
            ```
            """;
    private static final String ASK = """
            ## Ask
            ```question
            {id: sum, type: number, ask: Two and two?, answer: 4}
            ```
            ```question
            {id: way, type: choice, ask: Which way?, options: [{text: Left, correct: true}, Right, Neither]}
            ```
            """;
    private static final String LESSON = HEAD + SPIN + ASK;
    private static final String RENAMED = LESSON.replace("## Spin", "## Whirl").replace("turn:", "go:");
    private static final Rename STEP = new Rename(Subject.ofStep("spin"), "whirl");
    private static final Rename TASK = new Rename(Subject.ofTask("spin", "turn"), "go");

    private final TestDatabase database = new TestDatabase();
    private Services services;
    private EditImpact impact;
    private Progress progress;
    private Account teacher;
    private Account sam;
    private String draftId;

    @BeforeEach
    void publishFirst(@TempDir Path folder) {
        services = new Services(database, folder);
        impact = services.get(EditImpact.class);
        progress = services.get(Progress.class);
        long id = student().id();
        database.jdbc()
                .sql("update account set role = 'TEACHER' where id = ?")
                .param(id)
                .update();
        teacher = services.get(Accounts.class).find(id).orElseThrow();
        sam = student();
        draftId = services.get(Drafts.class).create(teacher, "Wheels").id();
        publish(LESSON);
    }

    @AfterEach
    void close() {
        services.close();
        database.close();
    }

    @Test
    void progressStaysThroughRewordingReorderingAndAnAddedStep() {
        spin(sam, at("spin"), 2);
        answer(at("ask"), "sum", "4");
        var review = review(HEAD + "## Welcome\nHello.\n" + ASK.replace("Two and two?", "What is 2 + 2?") + SPIN);

        assertThat(impact.losses(review, List.of())).isEmpty();
        impact.publish(teacher, review, List.of());

        assertThat(states(at("ask"))).containsExactly(StepState.OPEN, StepState.OPEN, StepState.DONE);
        assertThat(progress.open(sam, at("ask")).credit("sum")).contains(Credit.EARNED);
    }

    @Test
    void aStoredChoiceMeansTheSameOptionAfterReorderingAndNoOtherAfterItIsReplaced() {
        spin(sam, at("spin"), 2);
        answer(at("ask"), "way", way().answer(List.of(way().options().get(1))));

        publish(LESSON.replace("{text: Left, correct: true}, Right,", "Right, {text: Left, correct: true},"));
        assertThat(picked()).containsExactly("Right");

        publish(LESSON.replace("Right", "Up"));
        assertThat(picked()).isEmpty();
    }

    @Test
    void saysWhatWithProgressWouldDisappearAndWhatItMayHaveBecome() {
        spin(sam, at("spin"), 2);
        spin(student(), at("spin"), 3);
        var review = review(RENAMED.replace("id: sum", "id: untouched"));

        assertThat(impact.losses(review, List.of()))
                .containsExactly(new Loss(
                        STEP.from(), "Spin", 2, List.of("turn"), List.of(new Loss.Heir("whirl", "Whirl", false))));
        assertThat(impact.losses(review, List.of(STEP)))
                .hasSize(2)
                .last()
                .isEqualTo(new Loss(TASK.from(), "Spin", 2, List.of(), List.of(new Loss.Heir("go", "go", true))));
    }

    @Test
    void aRenameTakesEverythingAlong() {
        long seed = progress.open(sam, at("spin")).seed();
        services.get(Help.class).nextHint(sam, at("spin"), "turn");
        spin(sam, at("spin"), 2);
        answer(at("ask"), "sum", "5");

        publish(RENAMED.replace("id: sum", "id: total"), STEP, TASK, new Rename(Subject.ofTask("ask", "sum"), "total"));

        StepProgress work = progress.open(sam, at("whirl"));
        assertThat(work.seed()).isEqualTo(seed);
        assertThat(work.credit("go")).contains(Credit.EARNED);
        assertThat(work.hints(work.place().step().tasks().getFirst())).hasSize(1);
        assertThat(progress.open(sam, at("ask")).answers("total")).hasSize(1);
        assertThat(database.count("attempt")).isEqualTo(1);
    }

    @Test
    void aStudentInMidStepStaysOnTheirRevisionThroughTwoRenamesAndWhatTheyEarnCounts() {
        Place old = at("spin");
        progress.open(sam, old);
        spin(student(), old, 2);
        publish(RENAMED, STEP, TASK);
        publish(
                RENAMED.replace("Whirl", "Twirl").replace("go:", "fly:").replace("1.5", "5.5"),
                new Rename(Subject.ofStep("whirl"), "twirl"),
                new Rename(Subject.ofTask("whirl", "go"), "fly"));

        Place reconnected =
                services.get(OpenSteps.class).find(sam, "wheels", "spin").orElseThrow();
        assertThat(reconnected.revision().hash()).isEqualTo(old.revision().hash());
        spin(sam, reconnected, 2);

        assertThat(progress.read(sam, old).credit("turn")).contains(Credit.EARNED);
        assertThat(states(old)).containsExactly(StepState.DONE, StepState.OPEN);
        assertThat(progress.open(sam, at("twirl")).credit("fly")).contains(Credit.EARNED);
        assertThat(services.get(OpenSteps.class).find(sam, "wheels", "spin")).isEmpty();
    }

    @Test
    void aRenameCanBeUndoneByPublishingTheOldTextAgain() {
        spin(sam, at("spin"), 2);
        publish(RENAMED, STEP, TASK);
        publish(LESSON, new Rename(Subject.ofStep("whirl"), "spin"), new Rename(Subject.ofTask("whirl", "go"), "turn"));

        assertThat(progress.open(sam, at("spin")).credit("turn")).contains(Credit.EARNED);
        assertThat(database.count("visit")).isEqualTo(1);
    }

    @Test
    void whatIsRemovedComesBackWithItsProgress() {
        spin(sam, at("spin"), 2);
        publish(HEAD + ASK);
        publish(LESSON);

        assertThat(states(at("spin"))).containsExactly(StepState.DONE, StepState.OPEN);
    }

    @Test
    void aRenameThatWasNotOfferedPublishesNothing() {
        spin(sam, at("spin"), 2);
        Place served = at("spin");

        assertThatThrownBy(() -> publish(RENAMED, new Rename(Subject.ofStep("spin"), "ask")))
                .hasMessageContaining("no longer fits");
        assertThat(at("spin")).isEqualTo(served);
        assertThat(database.count("revision")).isEqualTo(1);
    }

    @Test
    void countsThePassesThatWouldNoLongerPassAndTakesNoneAway() {
        spin(sam, at("spin"), 2);
        spin(student(), at("spin"), 3);
        spin(student(), at("spin"), 5);
        answer(at("ask"), "sum", "4");
        var review = review(RENAMED.replace("1.5", "4.5").replace("answer: 4", "answer: 5"));

        assertThat(impact.recheck(review, List.of(STEP, TASK), () -> true))
                .containsExactly(new Recheck("Whirl", "go", 3, 3, 2), new Recheck("Ask", "sum", 1, 1, 1));
        assertThat(impact.recheck(review, List.of(STEP, TASK), () -> false)).allMatch(task -> task.tried() == 0);

        impact.publish(teacher, review, List.of(STEP, TASK));
        assertThat(states(at("ask")).getFirst()).isEqualTo(StepState.DONE);
    }

    @Test
    void aPassMustAlsoSurviveTheNewRevisionsTrials() {
        // A drive of two is enough for one of the two targets, and six for both.
        String tried = LESSON.replace("controls:", "given:\n  target: {between: [1, 5], step: 4}\ncontrols:")
                .replace("1.5,", "target, trials: 3,");
        var review = review(tried);
        long easy = review.revision().orElseThrow().lesson().steps().getFirst().variants().stream()
                .filter(variant -> variant.values().containsValue(1.0))
                .findFirst()
                .orElseThrow()
                .index();
        Account kim = student();
        List.of(sam, kim).forEach(student -> progress.open(student, at("spin")));
        database.jdbc().sql("update visit set seed = ?").param(easy).update();
        spin(sam, at("spin"), 2);
        spin(kim, at("spin"), 6);

        assertThat(impact.recheck(review, List.of(), () -> true)).containsExactly(new Recheck("Spin", "turn", 2, 2, 1));
        assertThat(impact.recheck(review(tried.replace("trials: 3,", "")), List.of(), () -> true))
                .containsExactly(new Recheck("Spin", "turn", 2, 2, 0));
    }

    private Account student() {
        return services.get(Accounts.class).createGuest();
    }

    private Publisher.Review review(String text) {
        Drafts drafts = services.get(Drafts.class);
        Draft draft = drafts.get(teacher, draftId);
        drafts.save(teacher, draftId, draft.version(), text);
        var review = services.get(Publisher.class).review(teacher, draftId, place -> {});
        assertThat(review.revision()).as("%s", review.findings()).isPresent();
        return review;
    }

    private void publish(String text, Rename... renames) {
        impact.publish(teacher, review(text), List.of(renames));
    }

    private Place at(String stepId) {
        return services.get(Catalog.class).find("wheels", stepId).orElseThrow();
    }

    private List<StepState> states(Place place) {
        return place.lesson().steps().stream()
                .map(progress.inRevision(sam, place.revision())::state)
                .toList();
    }

    private void spin(Account student, Place place, double drive) {
        long seed = progress.open(student, place).seed();
        var simulation =
                new Simulation(place.step().scene().orElseThrow(), seed, Map.of("drive", new Setting.Amount(drive)));
        while (!simulation.goals().getFirst().met() && !simulation.ended()) {
            simulation.step();
        }
        assertThat(simulation.goals().getFirst().met()).isTrue();
        services.get(Runs.class)
                .record(student, place, new Attempt(UUID.randomUUID(), simulation.recording(), Set.of("turn")));
    }

    private void answer(Place place, String question, String response) {
        progress.open(sam, place);
        services.get(Questions.class).answer(sam, place, question, response);
    }

    private ChoiceQuestion way() {
        return (ChoiceQuestion) at("ask").step().question("way").orElseThrow();
    }

    private List<String> picked() {
        return way()
                .picked(progress.open(sam, at("ask")).answers("way").getFirst().response())
                .stream()
                .map(option -> option.text().plainText(Variant.NONE))
                .toList();
    }
}
