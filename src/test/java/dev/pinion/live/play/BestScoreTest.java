package dev.pinion.live.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.live.socket.ScriptedPage;
import dev.pinion.progress.ProgressMerge;
import dev.pinion.progress.StudentProgress;
import dev.pinion.run.Score;
import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BestScoreTest extends LiveFixture {
    @Test
    void eachStudentsHighestIsKeptThroughARestart() throws IOException {
        Account ben = guest();
        ScriptedPage page = open(ada, "spin");
        score(page, 1).press("reset");
        score(page, 3).press("reset");
        score(page, 2).drop();
        score(open(ben, "spin"), 1);

        serve("open");

        assertThat(best(ada)).contains(3.0);
        assertThat(best(ben)).contains(1.0);
        assertThat(open(ada, "spin").transcript()).contains("\"best\":3.0");
    }

    @Test
    void aMergeKeepsTheHigherOfTwo() {
        record(ada, 5);
        for (double score : new double[] {9, 7}) {
            Account visitor = guest();
            record(visitor, score);

            services.get(ProgressMerge.class).move(visitor, ada);

            assertThat(best(ada)).contains(9.0);
        }
    }

    @Test
    void anAttemptThatNeverBeganOrHadOtherNumbersDoesNotCount() {
        open(ada, "spin").press("reset").settle();
        stopRuns();
        StudentProgress progress = services.get(StudentProgress.class);
        progress.recordScore(
                ada, at("spin"), new Score(progress.read(ada, at("spin")).seed() + 1, 5));

        assertThat(best(ada)).isEmpty();
    }

    private static ScriptedPage score(ScriptedPage page, int points) {
        page.step(1);
        for (int point = 0; point < points; point++) {
            page.set("boost", true).step(1).set("boost", false).step(1);
        }
        return page;
    }

    private void record(Account student, double score) {
        StudentProgress progress = services.get(StudentProgress.class);
        progress.recordScore(
                student,
                at("spin"),
                new Score(progress.open(student, at("spin")).seed(), score));
    }

    private Optional<Double> best(Account student) {
        return services.get(StudentProgress.class).read(student, at("spin")).bestScore();
    }
}
