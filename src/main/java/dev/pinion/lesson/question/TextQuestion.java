package dev.pinion.lesson.question;

import dev.pinion.lesson.AnswerForm;
import dev.pinion.lesson.Mark;
import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.Step;
import dev.pinion.lesson.Task;
import dev.pinion.scene.Variant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Asks for a few sentences. Only a teacher can judge them, so any answer finishes the task. */
public record TextQuestion(Task task, Optional<Prose> explain) implements Question {

    static Optional<Question> read(QuestionFields question) {
        return Optional.of(new TextQuestion(question.task(), question.explain()));
    }

    @Override
    public boolean canBeWrong() {
        return false;
    }

    @Override
    public OptionalInt attempts() {
        return OptionalInt.empty();
    }

    @Override
    public AnswerForm form(long seed) {
        return new AnswerForm.Sentences();
    }

    @Override
    public Mark mark(String answer, Variant variant) {
        return answer.codePoints().anyMatch(Character::isLetterOrDigit)
                ? new Mark.Right(Optional.empty())
                : new Mark.Unreadable("Write your answer in a sentence or two.");
    }

    @Override
    public Optional<Prose> revealed(Variant variant) {
        return Optional.empty();
    }

    @Override
    public void check(Step step, Variant variant, Findings findings) {}

    @Override
    public String rightAnswer(Variant variant) {
        return "Any words will do.";
    }

    @Override
    public List<String> likelyMistakes(Variant variant) {
        return List.of();
    }
}
