package dev.pinion.connect.course;

import dev.pinion.catalog.Catalog;
import dev.pinion.connect.ConnectionStore;
import dev.pinion.connect.Identities;
import dev.pinion.connect.RemoteFailure;
import dev.pinion.connect.lti.Lms;
import dev.pinion.connect.lti.LmsServices;
import dev.pinion.connect.lti.Lti;
import dev.pinion.progress.GradingStore;
import dev.pinion.report.score.LessonScore;
import dev.pinion.report.score.ScoreQuery;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Works out the scores that the outbox has marked, and posts those that differ through the Assignment and Grade Service. */
@Component
class ScoreSender {
    private static final String SCORE = "application/vnd.ims.lis.v1.score+json";
    private static final DateTimeFormatter TIMESTAMP = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSSxxx", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private static final String FAILED = "A score could not be sent. ";

    /** After these the submission may have arrived, or Canvas allows no more. Asking for another could lose the grade. */
    private static final Set<Integer> NO_SECOND_SUBMISSION =
            Set.of(HttpStatus.GATEWAY_TIMEOUT.value(), HttpStatus.UNPROCESSABLE_CONTENT.value());

    private final ScoreOutbox outbox;
    private final Courses courses;
    private final CourseLinks links;
    private final LineItems lineItems;
    private final LmsServices services;
    private final Identities identities;
    private final ConnectionStore connections;
    private final Catalog catalog;
    private final GradingStore grading;
    private final ScoreQuery scores;

    ScoreSender(
            JdbcClient jdbc,
            ScoreOutbox outbox,
            Courses courses,
            CourseLinks links,
            LineItems lineItems,
            LmsServices services,
            Identities identities,
            ConnectionStore connections,
            Catalog catalog) {
        this.outbox = outbox;
        this.courses = courses;
        this.links = links;
        this.lineItems = lineItems;
        this.services = services;
        this.identities = identities;
        this.connections = connections;
        this.catalog = catalog;
        grading = new GradingStore(jdbc);
        scores = new ScoreQuery(jdbc);
    }

    void sendDue(Lms lms, BooleanSupplier stopping) {
        for (ScoreOutbox.Key key : outbox.due(lms.id())) {
            if (stopping.getAsBoolean()) {
                return;
            }
            outbox.claim(key).ifPresent(row -> {
                try {
                    outbox.settle(
                            row,
                            links.find(key.linkId())
                                    .map(link -> send(lms, link, row))
                                    .orElse(false));
                } catch (RemoteFailure failure) {
                    outbox.fail(row, failure, lms.id());
                    if (!stopping.getAsBoolean()) {
                        connections.noteFailure(lms.id(), FAILED + failure.getMessage());
                    }
                }
            });
        }
    }

    /** The line item's path is extended, and its query kept. */
    static String scoresUrl(String lineItem) {
        return lineItem.replaceFirst("/?(\\?.*)?$", "/scores$1");
    }

    /** False if there was nothing to send. */
    private boolean send(Lms lms, CourseLink link, ScoreOutbox.Row row) {
        long student = row.key().accountId();
        Optional<String> subject = identities.subjectOf(student, lms.id());
        // Work that was done before a lesson was withdrawn still counts.
        Optional<LessonScore> score = catalog.lastServed(link.lessonId())
                .map(revision -> scores.of(student, revision.lesson(), grading.read(link.classId(), link.lessonId())))
                .filter(now -> !row.upToDateWith(now))
                // This year's edit to a lesson must not lower last year's grades.
                .filter(now -> !(row.wouldFallTo(now) && courses.seemsOver(link.classId())));
        if (subject.isEmpty() || score.isEmpty()) {
            return false;
        }
        Optional<String> lineItem = lineItems.of(lms, link);
        if (lineItem.isEmpty()) {
            return false;
        }
        try {
            services.post(
                    lms,
                    Lti.SCORE_SCOPE,
                    scoresUrl(lineItem.get()),
                    SCORE,
                    message(subject.get(), score.get(), row, outbox.stamp(row)));
        } catch (RemoteFailure failure) {
            if (score.get().finished() && NO_SECOND_SUBMISSION.contains(failure.status())) {
                outbox.markSubmitted(row);
            }
            throw failure;
        }
        outbox.sent(row, score.get());
        connections.forgetFailure(lms.id(), FAILED);
        return true;
    }

    /** It is always "fully graded": Moodle drops the points of any other score, and Canvas clears the grade. */
    private static ObjectNode message(String subject, LessonScore score, ScoreOutbox.Row row, Instant stamp) {
        ObjectNode message = JsonMapper.shared()
                .createObjectNode()
                .put("userId", subject)
                .put("timestamp", TIMESTAMP.format(stamp))
                .put("scoreGiven", score.percent())
                .put("scoreMaximum", Lti.SCORE_MAXIMUM)
                .put("activityProgress", score.finished() ? "Completed" : "InProgress")
                .put("gradingProgress", "FullyGraded");
        // Or work that was on time would look late after a retry.
        score.lastDone().ifPresent(done -> message.putObject("submission").put("submittedAt", TIMESTAMP.format(done)));
        // Canvas would otherwise count each score as an attempt, and overwrite a mark that a teacher has typed.
        ObjectNode canvas = message.putObject("https://canvas.instructure.com/lti/submission")
                .put("new_submission", score.finished() && !row.submitted())
                .put("prioritize_non_tool_grade", true);
        score.lastDone().ifPresent(done -> canvas.put("submitted_at", TIMESTAMP.format(done)));
        return message;
    }
}
