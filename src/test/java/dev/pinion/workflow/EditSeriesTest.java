package dev.pinion.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EditSeriesTest extends EditedLesson {
    @Test
    void throughAnySeriesOfEditsEachQuestionKeepsItsOwnAnswerAndGetsNoOther() throws IOException {
        var dice = new Random(1);
        var steps = new ArrayList<List<Integer>>();
        var answered = new HashSet<Integer>();
        var history = new ArrayList<List<List<Integer>>>();
        for (int edit = 1; edit <= 40; edit++) {
            if (edit > 3 && dice.nextInt(3) == 0) {
                restore(steps, history.get(dice.nextInt(history.size())), dice);
            } else {
                rearrange(steps, edit, dice);
            }
            history.add(steps.stream().map(List::copyOf).toList());
            serve(numbered(steps));
            for (int step = 0; step < steps.size(); step++) {
                for (int place = 0; place < steps.get(step).size(); place++) {
                    int sum = steps.get(step).get(place);
                    assertThat(responses("part-" + step, "q" + place))
                            .as("%d after edit %d, in %s", sum, edit, steps)
                            .isEqualTo(answered.contains(sum) ? List.of(String.valueOf(10 * sum)) : List.of());
                    if (dice.nextBoolean() && answered.add(sum)) {
                        answer(at("part-" + step), "q" + place, sum);
                    }
                }
            }
        }
    }

    /** Makes one edit to steps that are lists of questions. */
    private static void rearrange(List<List<Integer>> steps, int newQuestion, Random dice) {
        if (steps.size() < 3) {
            steps.add(dice.nextInt(steps.size() + 1), new ArrayList<>(List.of(newQuestion, 1000 + newQuestion)));
            return;
        }
        int index = dice.nextInt(steps.size());
        List<Integer> step = steps.get(index);
        List<Integer> other = steps.get((index + 1) % steps.size());
        int place = dice.nextInt(step.size());
        switch (dice.nextInt(8)) {
            case 0 -> step.add(place, newQuestion);
            case 1 -> step.remove(place);
            case 2 -> other.addFirst(step.remove(place));
            case 3 -> steps.add(index, new ArrayList<>(List.of(step.remove(place))));
            case 4 -> other.addAll(steps.remove(index));
            case 5 -> steps.remove(index);
            case 6 -> steps.add(index, new ArrayList<>(List.of(newQuestion)));
            default -> Collections.shuffle(steps, dice);
        }
        steps.removeIf(List::isEmpty);
    }

    /** Goes back to an earlier lesson, or pastes in what one of its steps had, as a step or into one. */
    private static void restore(List<List<Integer>> steps, List<List<Integer>> earlier, Random dice) {
        var pasted = new ArrayList<>(earlier.get(dice.nextInt(earlier.size())));
        steps.forEach(pasted::removeAll);
        int index = dice.nextInt(steps.size());
        switch (dice.nextInt(3)) {
            case 0 -> steps.add(index, pasted);
            case 1 -> steps.get(index).addAll(0, pasted);
            default -> {
                steps.clear();
                earlier.forEach(step -> steps.add(new ArrayList<>(step)));
            }
        }
        steps.removeIf(List::isEmpty);
    }

    private static String numbered(List<List<Integer>> steps) {
        var text = new StringBuilder();
        for (int step = 0; step < steps.size(); step++) {
            text.append("## Part ").append(step).append("\nWork these out.\n");
            for (int place = 0; place < steps.get(step).size(); place++) {
                text.append(question("q" + place, steps.get(step).get(place)));
            }
        }
        return text.toString();
    }
}
