package dev.pinion.ui.studio;

import static dev.pinion.ui.Buttons.button;
import static dev.pinion.ui.Buttons.quiet;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;
import static java.util.Objects.requireNonNull;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.select.Select;
import dev.pinion.account.Account;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.Block;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.Playground;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.SceneBlock;
import dev.pinion.lesson.Step;
import dev.pinion.progress.StudioPreview;
import dev.pinion.progress.StudioPreviews;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Setting;
import dev.pinion.scene.Variant;
import dev.pinion.ui.learn.StepPreview;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One step of the last text that could be read. For the author it starts by itself and no task waits for another; as a
 * student, it takes the whole page and keeps to the lesson's order of tasks. For building, it shows only the scene.
 */
final class PreviewPane extends Section {
    private final StudioPreviews previews;
    private final Account teacher;
    private final Select<Integer> steps = new Select<>();
    private final Select<Variant> variants = new Select<>();
    private final Checkbox asStudent = new Checkbox("As a student");
    private final Button build = button("", () -> setBuilding(!this.building));
    private final Button useRun = quiet("Use this run as the solution", () -> {});
    private final SceneEditor sceneEditor = new SceneEditor();
    private final Paragraph outOfDate = styled(new Paragraph(), "studio-stale");
    private final HtmlContainer page = new HtmlContainer("pinion-preview");
    private @Nullable Revision revision;
    private List<String> titles = List.of();
    private boolean current;
    private boolean building;

    /** The preview in which the teacher is trying a step, and what they have built from each step's kit in earlier ones. */
    private @Nullable StudioPreview trial;

    private final Map<String, Map<String, Setting>> trialBuilds = new HashMap<>();
    private int index;
    private int seed;

    PreviewPane(StudioPreviews previews, Account teacher, LessonEditor editor) {
        this.previews = previews;
        this.teacher = teacher;
        steps.setAriaLabel("Step");
        steps.setItemLabelGenerator(number -> (number + 1) + ". " + titles.get(number));
        steps.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                turnTo(change.getValue());
            }
        });
        variants.setAriaLabel("Variant");
        variants.setItemLabelGenerator(variant -> "Variant " + variant.index() + ": " + variant.describe());
        variants.addValueChangeListener(change -> {
            if (change.isFromClient()) {
                seed = change.getValue().index();
                render();
            }
        });
        asStudent.addValueChangeListener(change -> {
            setClassName("studio-as-student", change.getValue());
            setBuilding(false);
        });
        editor.useRunOn(useRun);
        setBuilding(false);
        addClassName("studio-preview");
        getElement().setAttribute("aria-label", "Preview");
        page.getElement()
                .setAttribute("tabindex", "0")
                .setAttribute("role", "group")
                .setAttribute("aria-label", "The step");
        add(
                styled(
                        new Div(build, steps, variants, asStudent, quiet("Start over", this::startOver), useRun),
                        "studio-tools"),
                outOfDate,
                page);
    }

    /** Without a lesson, the last good one stays up and keeps running. */
    void show(Optional<Revision> read, int line) {
        current = read.isPresent();
        outOfDate.setText(
                current
                        ? ""
                        : revision == null
                                ? "The preview appears once the errors are mended."
                                : "This is the last preview without errors.");
        read.ifPresent(good -> {
            revision = good;
            index = stepAt(good.lesson(), line);
            render();
            reveal(line);
        });
    }

    /** An older text's line numbers say nothing of where the cursor is, so its preview stays put. */
    void follow(int line) {
        if (current && revision != null) {
            turnTo(stepAt(revision.lesson(), line));
            reveal(line);
        }
    }

    /** Where the step that is shown begins. */
    int line() {
        return revision == null
                ? 1
                : revision.lesson().steps().get(index).position().line();
    }

    private void setBuilding(boolean on) {
        building = on;
        build.setText(on ? "Try it" : "Build");
        build.setVisible(!asStudent.getValue());
        render();
        if (!on && !asStudent.getValue()) {
            page.getElement().executeJs("this.revealAsItGrows?.('.step-stage')");
        }
    }

    private void turnTo(int step) {
        if (step != index) {
            index = step;
            render();
            page.getElement().executeJs("this.scrollTop = 0");
        }
    }

    /** Scrolls to the last question, scene or playground that begins at or above the line, or else to the top. */
    private void reveal(int line) {
        if (building) {
            return;
        }
        String target = ".step-opening";
        for (Block block : requireNonNull(revision).lesson().steps().get(index).blocks()) {
            if (block instanceof Question question && question.task().position().line() <= line) {
                target = "[data-question='" + question.id() + "']";
            } else if (block instanceof SceneBlock(Scene scene)
                    && scene.position().line() <= line) {
                target = ".step-stage";
            } else if (block instanceof Playground playground
                    && playground.position().line() <= line) {
                target = "pinion-playground";
            }
        }
        page.getElement().executeJs("this.reveal?.($0)", target);
    }

    private void render() {
        if (revision == null) {
            return;
        }
        Lesson lesson =
                asStudent.getValue() ? revision.lesson() : revision.lesson().withoutWaiting();
        Step step = lesson.steps().get(index);
        Variant variant = step.variant(seed);
        offerSteps(lesson);
        offerVariants(step, variant);
        StudioPreview preview =
                previews.open(teacher, new StepRef(new Revision(revision.hash(), lesson), step), variant);
        carryBuildTo(preview);
        useRun.setClassName(
                "studio-idle",
                asStudent.getValue()
                        || step.scene().map(scene -> scene.goals().isEmpty()).orElse(true));
        if (building) {
            sceneEditor.show(preview);
        }
        Component shown = building ? sceneEditor : new StepPreview(preview, !asStudent.getValue(), foot(lesson));
        if (shown.getParent().isEmpty()) {
            page.removeAll();
            page.add(shown);
        }
    }

    /** Every edit makes a new preview, and a machine is too much work to build again for each. */
    private void carryBuildTo(StudioPreview next) {
        Optional.ofNullable(trial)
                .flatMap(last -> previews.find(teacher, last.id()))
                .ifPresent(last -> trialBuilds.put(last.stepRef().step().id(), last.build()));
        trial = building || asStudent.getValue() ? null : next;
        Map<String, Setting> build =
                trialBuilds.getOrDefault(next.stepRef().step().id(), Map.of());
        if (trial != null && !build.isEmpty()) {
            next.progress().saveSettings(next.standIn(), next.stepRef(), build);
        }
    }

    private void startOver() {
        if (trial != null) {
            trialBuilds.remove(trial.stepRef().step().id());
            trial = null;
        }
        render();
    }

    private Component foot(Lesson lesson) {
        var foot = styled(new Div(note("Nothing that you do in a preview is recorded.")), "studio-foot");
        if (asStudent.getValue() && index + 1 < lesson.steps().size()) {
            foot.add(button("Next step", () -> turnTo(index + 1)));
        }
        return foot;
    }

    private void offerSteps(Lesson lesson) {
        List<String> now = lesson.steps().stream().map(Step::title).toList();
        if (!now.equals(titles)) {
            steps.clear();
            titles = now;
            steps.setItems(IntStream.range(0, now.size()).boxed().toList());
        }
        steps.setValue(index);
    }

    private void offerVariants(Step step, Variant shown) {
        List<Variant> all = step.variants();
        variants.setVisible(all.size() > 1);
        variants.setItems(all);
        variants.setValue(all.stream()
                .filter(variant -> variant.values().equals(shown.values()))
                .findFirst()
                .orElseThrow());
    }

    private static int stepAt(Lesson lesson, int line) {
        return (int) lesson.steps().stream()
                .skip(1)
                .filter(step -> step.position().line() <= line)
                .count();
    }
}
