package dev.pinion.lesson;

import dev.pinion.scene.Experiment;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Variant;
import dev.pinion.scene.Variants;
import dev.pinion.source.Position;
import java.util.List;
import java.util.Optional;

/**
 * One page of a lesson.
 *
 * @param title plain text, for lists and reports
 * @param heading the title as inline HTML, with its maths and values
 * @param blocks the text, questions, scene and playground in the order in which they were written
 * @param tasks its goals and questions, in that same order
 */
public record Step(
        String id,
        String title,
        Prose heading,
        List<Block> blocks,
        List<Task> tasks,
        Variants given,
        Position position) {
    public Step {
        blocks = List.copyOf(blocks);
        tasks = List.copyOf(tasks);
    }

    public Optional<Scene> scene() {
        return blocks.stream()
                .filter(SceneBlock.class::isInstance)
                .map(block -> ((SceneBlock) block).scene())
                .findFirst();
    }

    public Optional<Playground> playground() {
        return blocks.stream()
                .filter(Playground.class::isInstance)
                .map(Playground.class::cast)
                .findFirst();
    }

    public Optional<Experiment> experiment() {
        return scene().flatMap(Scene::experiment);
    }

    /** Whether a run that earns no goal says that the student is struggling. In an experiment they are asked to make many. */
    public boolean judgesRuns() {
        return experiment().isEmpty() && tasks.stream().anyMatch(task -> task.kind() == Task.Kind.GOAL);
    }

    public List<Question> questions() {
        return blocks.stream()
                .filter(Question.class::isInstance)
                .map(Question.class::cast)
                .toList();
    }

    public Optional<Question> question(String questionId) {
        return questions().stream()
                .filter(question -> question.id().equals(questionId))
                .findFirst();
    }

    public Optional<Task> task(String taskId) {
        return tasks.stream().filter(task -> task.id().equals(taskId)).findFirst();
    }

    /** The numbers that a student with this seed is given. */
    public Variant variant(long seed) {
        return given.of(seed);
    }

    /** Every variant that a student can be given; at least one. */
    public List<Variant> variants() {
        return given.distinct();
    }

    Step withoutWaiting() {
        List<Task> open = tasks.stream()
                .map(task -> new Task(
                        task.id(),
                        task.kind(),
                        task.text(),
                        task.optional(),
                        task.hints(),
                        Optional.empty(),
                        task.position()))
                .toList();
        return new Step(id, title, heading, blocks, open, given, position);
    }
}
