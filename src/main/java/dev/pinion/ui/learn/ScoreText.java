package dev.pinion.ui.learn;

import dev.pinion.report.score.LessonScore;
import dev.pinion.report.score.Scores;
import dev.pinion.ui.Elements;
import java.util.List;

/** A student's own score, in words. */
final class ScoreText {
    private ScoreText() {}

    /** "Score 80%", or "Score 80% (60% by the due date)" */
    static String brief(LessonScore score) {
        return "Score " + score.percent() + "%"
                + (score.percentAfterDue() == 0 ? "" : " (" + score.percentByDue() + "% by the due date)");
    }

    /** One line, unless the student's classes score the lesson differently. Each says how it comes about. */
    static List<String> explained(List<Scores.Own> scores) {
        boolean alike = scores.stream().map(ScoreText::explained).distinct().count() == 1;
        return scores.stream()
                .map(own -> own.schoolClass()
                                .filter(joined -> !alike)
                                .map(joined -> joined.name() + ": ")
                                .orElse("")
                        + explained(own))
                .distinct()
                .toList();
    }

    private static String explained(Scores.Own own) {
        LessonScore score = own.score();
        String worth = own.assistedPercent() == 0 ? "nothing" : own.assistedPercent() + "%";
        return brief(score) + "."
                + (score.outOf() == 0
                        ? ""
                        : " You earned " + score.earned() + " of " + Elements.count(score.outOf(), "point") + ".")
                + (score.assisted() == 0 ? "" : " What you were shown counts " + worth + ".");
    }
}
