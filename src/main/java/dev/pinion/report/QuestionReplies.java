package dev.pinion.report;

import dev.pinion.lesson.Prose;
import dev.pinion.lesson.Question;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.progress.LockedPrediction;
import java.util.List;
import java.util.Optional;

/** What a class has said to one question. Students go by the names that tell them from their classmates. */
public sealed interface QuestionReplies {

    Question question();

    /** How many students have replied. */
    int count();

    /** First answers, counted. Later ones say little, since students go on until they are right. */
    record Tally(Question question, int count, List<Row> rows) implements QuestionReplies {

        /** One answer, and who gave it. Whether it is right is left out if its own words say so. */
        public record Row(Prose answer, Optional<Boolean> right, List<String> students) {}
    }

    record Predictions(Prediction question, List<Made> made) implements QuestionReplies {

        public record Made(String student, LockedPrediction prediction) {}

        @Override
        public int count() {
            return made.size();
        }
    }

    /** In the order in which they were first handed in. */
    record Written(Question question, List<Reply> replies) implements QuestionReplies {

        /**
         * One student's answer.
         *
         * @param id of the latest version
         * @param first what it said before the student saw the explanation, if they have revised it since
         */
        public record Reply(long id, long studentId, String student, String text, Optional<String> first) {}

        @Override
        public int count() {
            return replies.size();
        }
    }
}
