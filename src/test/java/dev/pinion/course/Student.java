package dev.pinion.course;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.lesson.question.ChoiceQuestion;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.lesson.question.TextQuestion;
import dev.pinion.live.schedule.AdjustableCpu;
import dev.pinion.scene.Script;
import dev.pinion.scene.Variant;
import dev.pinion.testing.LessonDriver;
import dev.pinion.testing.StageDriver;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jsoup.Jsoup;

/** Earns every task of one step through the page, in the order in which they appear, knowing the lesson's answers. */
final class Student {
    /** The text of each option, with typeset maths turned back into its TeX. */
    private static final String OPTION_TEXTS = """
            options => options.map(option => {
              const copy = option.querySelector('label').cloneNode(true);
              for (const math of copy.querySelectorAll('.math'))
                math.textContent = (math.querySelector('annotation') ?? math).textContent;
              return copy.textContent.replace(/\\s+/g, ' ').trim();
            })""";

    private final LessonDriver lesson;
    private final StageDriver stage;
    private final Step step;
    private final Variant variant;
    private final StageScriptPlayer player;
    private final Set<String> done = new HashSet<>();

    Student(Page page, Step step, AdjustableCpu clock) {
        this.lesson = new LessonDriver(page);
        this.stage = lesson.stage();
        this.step = step;
        this.variant = step.variant(Integer.parseInt(page.locator(".step").getAttribute("data-variant")));
        this.player = new StageScriptPlayer(page, stage, step.scene().orElseThrow(), variant, clock);
    }

    void work() {
        assertThat(stage.element().locator("pinion-canvas canvas"))
                .hasAccessibleName(variant.fill(step.scene().orElseThrow().description()));
        if (step.tasks().isEmpty()) {
            player.play(Script.UNTOUCHED);
            stage.awaitTick(20);
        }
        while (done.size() < step.tasks().size()) {
            List<Task> open =
                    step.tasks().stream().filter(task -> isOpen(task, done)).toList();
            List<Question> questions = open.stream()
                    .flatMap(task -> step.question(task.id()).stream())
                    .toList();
            questions.forEach(this::answer);
            // A right answer takes the focus when it is marked, which would cut short a key press on a control.
            questions.stream()
                    .filter(question -> !(question instanceof Prediction))
                    .forEach(question -> lesson.awaitCredit(question.id(), "earned"));
            if (questions.size() < open.size()) {
                solve();
            } else if (questions.stream().anyMatch(Prediction.class::isInstance)) {
                player.play(Script.UNTOUCHED);
            }
            for (Question question : questions) {
                lesson.awaitCredit(question.id(), "earned");
                done.add(question.id());
            }
        }
    }

    private static boolean isOpen(Task task, Set<String> done) {
        return !done.contains(task.id()) && task.after().map(done::contains).orElse(true);
    }

    /** One playing of the solution also earns the goals that appear as others are met. */
    private void solve() {
        player.play(step.scene().orElseThrow().solution(variant).orElseThrow());
        for (Task task : step.tasks()) {
            if (task.kind() == Task.Kind.GOAL && isOpen(task, done)) {
                stage.awaitGoal(task.id());
                done.add(task.id());
            }
        }
        player.letGo();
    }

    private void answer(Question question) {
        switch (question) {
            case ChoiceQuestion choice -> choose(choice);
            case Prediction prediction -> {
                lesson.answer(prediction.id(), prediction.rightAnswer(variant));
                assertThat(lesson.feedback(prediction.id())).containsText("Locked in");
                stage.awaitStatus("ready");
            }
            case TextQuestion written -> lesson.handIn(written.id(), written.rightAnswer(variant));
            default -> lesson.answer(question.id(), question.rightAnswer(variant));
        }
    }

    private void choose(ChoiceQuestion choice) {
        Locator card = lesson.question(choice.id());
        Locator options = card.locator("vaadin-radio-button, vaadin-checkbox");
        assertThat(options).hasCount(choice.options().size());
        List<?> shown = (List<?>) options.evaluateAll(OPTION_TEXTS);
        choice.options().stream()
                .filter(ChoiceQuestion.Option::correct)
                .map(option ->
                        shown.indexOf(Jsoup.parse(option.text().html(variant)).text()))
                .forEach(place -> options.nth(place).locator("input").press("Space"));
        card.locator("button:has-text('Check')").press("Enter");
    }
}
