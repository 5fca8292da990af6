package dev.pinion.workflow;

import dev.pinion.lesson.Step;
import dev.pinion.progress.QuestionMove;
import dev.pinion.progress.StepOrTaskId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the questions that one step loses and another gains. A goal or a prediction stays with its scene. */
final class QuestionMoves {
    private record Placed(String step, TaskContent question) {
        StepOrTaskId id() {
            return StepOrTaskId.ofTask(step, question.id());
        }
    }

    private QuestionMoves() {}

    /** @param suggested by old and new id, the steps that look like one. If the teacher says otherwise, nothing moves between them */
    static List<QuestionMove> between(
            List<Step> before,
            List<Step> after,
            Function<Step, Optional<Step>> successor,
            BiPredicate<String, String> suggested) {
        List<Placed> lost = questions(before);
        List<Placed> gained = questions(after);
        var successors = new HashMap<String, String>();
        before.forEach(old -> successor.apply(old).ifPresent(now -> successors.put(old.id(), now.id())));
        // Those that stay are paired off first.
        takePairs(lost, gained, (old, now) -> now.equals(successors.get(old)));
        return takePairs(lost, gained, suggested.negate());
    }

    private static List<QuestionMove> takePairs(
            List<Placed> lost, List<Placed> gained, BiPredicate<String, String> steps) {
        var pairs = new ArrayList<QuestionMove>();
        for (Placed old : List.copyOf(lost)) {
            gained.stream()
                    .filter(now ->
                            steps.test(old.step(), now.step()) && old.question().isPlainly(now.question()))
                    .findFirst()
                    .ifPresent(now -> {
                        lost.remove(old);
                        gained.remove(now);
                        pairs.add(new QuestionMove(old.id(), now.id()));
                    });
        }
        return pairs;
    }

    private static List<Placed> questions(List<Step> steps) {
        return steps.stream()
                .flatMap(step -> TaskContent.of(step).stream()
                        .filter(task -> !task.needsScene())
                        .map(task -> new Placed(step.id(), task)))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
