package dev.pinion.connect.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.People;
import dev.pinion.connect.Connections;
import dev.pinion.connect.link.LinkCodes;
import dev.pinion.progress.Grading;
import dev.pinion.progress.StudentProgress;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.report.score.Scores;
import dev.pinion.testing.TestServices;
import dev.pinion.testing.lms.ConnectedSchool;
import dev.pinion.testing.lms.Course;
import dev.pinion.testing.lms.TestLms;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScoreOutboxTest extends CourseTest {
    private static final String CANVAS = "https://canvas.instructure.com/lti/submission";

    private Account ada;

    @ParameterizedTest
    @EnumSource
    void eachChangeIsSentOnceAndNothingForThoseWhoHaveNoScore(TestLms.Mode mode) throws IOException {
        connect(mode);
        school.answer(ada, "two", "3");
        work();
        school.answer(ada, "two", "2");
        work();
        school.answer(ada, "four", "5");
        work();
        school.answer(ada, "four", "4");
        work();

        assertThat(points("ada")).containsExactly(50, 100);
        assertThat(points("ben")).isEmpty();
        assertThat(school.link.column().scoresOf("ada"))
                .extracting(score -> score.path("activityProgress").asString() + " "
                        + score.path(CANVAS).path("new_submission"))
                .containsExactly("InProgress false", "Completed true");
        assertThat(school.lms.services.calls)
                .filteredOn("/token"::equals)
                .as("for the roster, and for scores")
                .hasSize(2);
        assertThat(delivery()).isInstanceOf(ScoreDelivery.Sent.class);
    }

    @Test
    void anOutageIsExplainedAndThenOnlyTheLatestScoreGoesWithTheTimeOfTheWork() throws IOException {
        connect(TestLms.Mode.CANVAS);
        Account ben = school.launch("ben").account();
        school.lms.services.failWith(503);
        school.answer(ada, "two", "2");
        school.answer(ben, "two", "2");
        school.lms.services.calls.clear();
        work();
        assertThat(school.lms.services.calls).as("one try for the whole class").hasSize(1);
        assertThat(((ScoreDelivery.Waiting) delivery()).problem().orElseThrow().reason())
                .contains("is unavailable (HTTP 503)");

        school.answer(ada, "four", "4");
        Instant done = school.get(Clock.class).instant();
        school.lms.services.recover();
        workAfter(Duration.ofDays(3));

        assertThat(points("ada")).containsExactly(100);
        assertThat(points("ben")).containsExactly(50);
        assertThat(OffsetDateTime.parse(school.link
                                .column()
                                .scoresOf("ada")
                                .getFirst()
                                .at("/submission/submittedAt")
                                .asString())
                        .toInstant())
                .isEqualTo(done);
    }

    @Test
    void aRefusalHoldsUpOnlyItsStudentAndIsQuoted() throws IOException {
        connect(TestLms.Mode.CANVAS);
        school.answer(ada, "two", "2");
        school.answer(school.launch("ben").account(), "two", "2");
        school.course.drop("ada");
        work();

        assertThat(points("ben")).containsExactly(50);
        assertThat(((ScoreDelivery.Waiting) delivery()).problem().orElseThrow().reason())
                .endsWith("refused (HTTP 422): “User is not a student”.");
    }

    @Test
    void workThatIsDoneWhileAScoreIsOnItsWayIsSentToo() throws IOException {
        connect(TestLms.Mode.MOODLE);
        school.answer(ada, "two", "2");
        duringTheNextScore(() -> school.answer(ada, "four", "4"));
        work();
        work();

        assertThat(points("ada")).containsExactly(50, 100);
    }

    @Test
    void anotherNodeLeavesAScoreAloneUntilItsSenderHasBeenSilentForAMinute() throws IOException {
        connect(TestLms.Mode.MOODLE);
        school.answer(ada, "two", "2");
        school.school.letPass(Duration.ofSeconds(2));
        var key = new ScoreOutbox.Key(link().id(), ada.id());
        assertThat(school.get(ScoreOutbox.class).claim(key)).isPresent();

        try (var other = new TestServices(school.school.database(), lessons)) {
            other.letPass(Duration.ofSeconds(60));
            other.get(CourseJobs.class).sendScores(school.details().lms());
            assertThat(points("ada")).isEmpty();

            other.letPass(Duration.ofSeconds(5));
            school.school.letPass(Duration.ofSeconds(63));
            other.get(CourseJobs.class).sendScores(school.details().lms());
        }
        work();
        assertThat(points("ada")).containsExactly(50);
    }

    @Test
    void aScoreWhoseAnswerWasLostIsCorrectedEvenIfItHasSinceGoneBack() throws IOException {
        connect(TestLms.Mode.MOODLE);
        school.answer(ada, "two", "2");
        school.lms.services.fault = exchange -> {
            if (exchange.path().endsWith("/scores")) {
                exchange.http().close();
            }
            return exchange.path().endsWith("/scores");
        };
        work();
        school.lms.services.recover();
        school.get(TeacherOverrides.class).reset(tess, ada.id(), school.step());
        workAfter(Duration.ofMinutes(1));

        assertThat(points("ada")).containsExactly(0);
    }

    @Test
    void whateverElseChangesAScoreIsSent() throws IOException {
        connect(TestLms.Mode.MOODLE);
        school.answer(ada, "two", "2");
        school.get(StudentProgress.class).nextHint(ada, school.step(), "four");
        school.get(StudentProgress.class).showAnswer(ada, school.step(), "four");
        work();
        school.get(Grading.class).valueAssistedWork(tess, classId, 50);
        work();
        Files.writeString(
                lessons.resolve("sums.md"),
                ConnectedSchool.LESSON + "## More\n```question\n{id: six, type: number, ask: Six?, answer: 6}\n```\n");
        try (var restarted = new TestServices(school.school.database(), lessons)) {
            restarted.letPass(Duration.ofSeconds(10));
            school.school.letPass(Duration.ofSeconds(6));
            restarted.get(CourseJobs.class).sendScores(school.details().lms());
        }

        assertThat(points("ada")).containsExactly(50, 75, 50);
    }

    @Test
    void sendingAgainRepeatsAScoreEvenWithinASecondAndWithARevokedToken() throws IOException {
        connect(TestLms.Mode.MOODLE);
        school.answer(ada, "two", "2");
        work();
        school.lms.services.revokeTokens();
        school.get(LinkedClasses.class).sendAgain(tess, classId, link().id());
        workAfter(Duration.ZERO);

        assertThat(points("ada")).containsExactly(50, 50);
        assertThat(points("ben")).isEmpty();
    }

    @Test
    void aLinkWithoutAColumnGetsOneOnlyWhenATeacherAsks() throws IOException {
        connect(TestLms.Mode.CANVAS);
        school.answer(ada, "two", "2");
        school.launch(school.course.addLink("In a module", school.link.url(), false), "ada");
        work();
        assertThat(link().column()).isEqualTo(LinkedClasses.Column.MISSING);
        assertThat(school.course.columns).hasSize(1);

        school.get(LinkedClasses.class).addColumn(tess, classId, link().id());
        work();
        assertThat(school.course.columns).hasSize(2).last().returns(List.of(50), column -> column.pointsOf("ada"));
    }

    @Test
    void pointingALinkAtAnotherLessonPutsNoZeroOverItsGrades() throws IOException {
        Files.writeString(lessons.resolve("more.md"), ConnectedSchool.LESSON.replace("Sums", "More"));
        connect(TestLms.Mode.MOODLE);
        school.answer(ada, "two", "2");
        work();
        school.launch(
                new Course.Link(
                        school.course,
                        school.link.id(),
                        "More",
                        school.link.url().replace("sums", "more"),
                        school.link.column()),
                "tess");
        work();

        assertThat(points("ada")).containsExactly(50);
    }

    @Test
    void aWaitingScoreIsStillSentAfterItsStudentHasLeftAndASubmissionThatTimedOutIsNotMadeTwice() throws IOException {
        connect(TestLms.Mode.CANVAS);
        school.answer(ada, "two", "2");
        school.answer(ada, "four", "4");
        school.lms.services.fault = exchange -> {
            if (exchange.path().endsWith("/scores")) {
                exchange.answer(504, "text/plain", "");
            }
            return exchange.path().endsWith("/scores");
        };
        school.course.enrol("Ada Ångström", List.of(Course.LEARNER), null);
        readRoster();
        assertThat(school.get(Classes.class).joinedBy(ada)).isEmpty();
        school.lms.services.recover();
        workAfter(Duration.ofMinutes(1));

        assertThat(school.link.column().scoresOf("ada"))
                .singleElement()
                .returns(
                        false,
                        score -> score.path(CANVAS).path("new_submission").asBoolean());
        assertThat(school.get(Connections.class)
                        .health(school.school.admin(), school.connectionId)
                        .lastFailure())
                .isEmpty();
    }

    @Test
    void aCourseThatSeemsOverHasNoScoreLoweredUntilItsTeacherAsks() throws IOException {
        connect(TestLms.Mode.MOODLE);
        school.answer(ada, "two", "2");
        work();
        school.school.letPass(Duration.ofDays(31));
        school.get(TeacherOverrides.class).reset(school.school.admin(), ada.id(), school.step());
        work();
        assertThat(points("ada")).containsExactly(50);
        assertThat(delivery()).isEqualTo(new ScoreDelivery.Held(50));

        school.get(LinkedClasses.class).sendAgain(tess, classId, link().id());
        work();
        assertThat(points("ada")).containsExactly(50, 0);
    }

    @Test
    void erasingAStudentTakesAllThatTheLmsBrought() throws IOException {
        connect(TestLms.Mode.CANVAS);
        school.get(LinkCodes.class).issue(school.school.admin(), ada.id());
        school.get(People.class).erase(school.school.admin(), ada.id());

        assertThat(school.school.database().contents().toString()).doesNotContain("Ångström", "LinkCode");
    }

    private void connect(TestLms.Mode mode) throws IOException {
        begin(mode);
        ada = school.launch("ada").account();
    }

    private void duringTheNextScore(Runnable action) {
        school.lms.services.fault = exchange -> {
            if (exchange.path().endsWith("/scores")) {
                school.lms.services.recover();
                action.run();
            }
            return false;
        };
    }

    private List<Integer> points(String userId) {
        return school.link.column().pointsOf(userId);
    }

    /** The latest. */
    private LinkedClasses.Link link() {
        return school.get(LinkedClasses.class)
                .links(
                        tess,
                        classId,
                        school.get(Scores.class)
                                .inClass(tess, classId, school.step().lesson()))
                .getLast();
    }

    private ScoreDelivery delivery() {
        return link().deliveries().get(ada.id());
    }
}
