package dev.pinion.report.projector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pinion.classroom.Classes;
import dev.pinion.lesson.Question;
import dev.pinion.progress.ClassPoints;
import dev.pinion.progress.MeasuredPoint;
import dev.pinion.refusal.RefusedException;
import dev.pinion.report.ClassAnswers;
import dev.pinion.report.QuestionReplies;
import dev.pinion.scene.Variant;
import dev.pinion.testing.LabClass;
import dev.pinion.testing.LabLesson;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a class's projector is given to show. */
class ProjectorTest extends LabClass {

    @Override
    protected String text() {
        return LabLesson.OPEN;
    }

    @Test
    void theClassesPointsFollowTheRatioLawAndAreOnlyItsMembers() {
        measure(ada, 0.2);
        measure(ada, 1);
        measure(bea, 0.5);
        measure(school.student("Outsider"), 0.5);

        assertThat(points()).extracting(MeasuredPoint::student).containsExactly(ada.id(), ada.id(), bea.id());
        assertThat(points())
                .allSatisfy(measured -> assertThat(measured.point().y())
                        .isCloseTo(-2 * measured.point().x(), within(1e-4)));
        assertThat(progress.points(bea, at("pairs"))).containsExactly(points().getLast());
    }

    @Test
    void pointsOutlastAnEditUnlessItMeasuresSomethingElse() {
        measure(ada, 0.5);

        publish(LabLesson.OPEN.replace("first / size, label: Ratio of the radii", "first/size, label: Ratio"));
        assertThat(points()).hasSize(1);

        Map.of("first / size", "size / first", "motor: 2", "motor: 3", "t >= 0.25", "t >= 1")
                .forEach((before, after) -> {
                    publish(LabLesson.OPEN.replace(before, after));
                    assertThat(points()).as(after).isEmpty();
                    assertThat(progress.points(ada, at("pairs"))).isEmpty();
                });
    }

    @Test
    void aCurveIsReadAsABookWritesItAndAFaultyOneChangesNothing() {
        Projections projections = school.get(Projections.class);
        projections.setCurve(tess, classId, at("pairs"), "y = 2/x");

        for (String faulty : List.of("2 *", "2z", "x > 1")) {
            assertThatThrownBy(() -> projections.setCurve(tess, classId, at("pairs"), faulty))
                    .isInstanceOf(RefusedException.class);
        }

        ClassCurve curve = projections.curve(tess, classId, at("pairs")).orElseThrow();
        assertThat(curve.text()).isEqualTo("2/x");
        assertThat(curve.sample(0, 4)).startsWith(Double.NaN).endsWith(0.5);
    }

    @Test
    void fourAttemptsFitAndAStudentWhoLeavesTakesTheirsAlong() {
        ClassAttempts attempts = school.get(ClassAttempts.class);
        long outsiders = measure(school.student("Outsider"), 0.5);
        assertThatThrownBy(() -> attempts.choose(tess, classId, at("pairs"), outsiders, true))
                .hasMessageContaining("no longer kept");
        Stream.of(ada, ada, ada, bea)
                .forEach(student -> attempts.choose(tess, classId, at("pairs"), measure(student, 0.5), true));

        long fifth = measure(ada, 0.5);
        assertThatThrownBy(() -> attempts.choose(tess, classId, at("pairs"), fifth, true))
                .hasMessageContaining("Four attempts");

        school.get(Classes.class).remove(tess, classId, bea.id());
        assertThat(attempts.at(tess, classId, at("pairs")))
                .filteredOn(ClassAttempts.Entry::chosen)
                .hasSize(3);
    }

    @Test
    void aChoiceIsCountedByFirstAnswersAndNumbersThatDifferOnlyByBeingRight() {
        Question way = at("why").step().question("way").orElseThrow();
        answer(ada, "why", "way", way.likelyMistakes(Variant.NONE).getFirst());
        answer(ada, "why", "way", way.rightAnswer(Variant.NONE));
        answer(bea, "why", "way", way.rightAnswer(Variant.NONE));
        answer(ada, "why", "twice", "1");
        answer(
                bea,
                "why",
                "twice",
                String.valueOf(
                        2 * progress.read(bea, at("why")).variant().values().get("teeth")));
        answer(ada, "warm", "sum", "5.0");
        answer(bea, "warm", "sum", "5");

        assertThat(rows("why", "way"))
                .containsExactlyInAnyOrder(
                        "The same way Optional[false] [Ada]", "The opposite way Optional[true] [Bea]");
        assertThat(rows("why", "twice"))
                .containsExactly(
                        "Right at the first try Optional.empty [Bea]", "Not at the first try Optional.empty [Ada]");
        assertThat(rows("warm", "sum")).containsExactly("5.0 Optional[false] [Ada, Bea]");
    }

    @Test
    void aChosenAnswerThatIsRevisedIsNoLongerChosen() {
        Projections projections = school.get(Projections.class);
        answer(ada, "why", "reason", "Polite");
        projections.chooseAnswers(tess, classId, List.of(writtenId()), true);
        assertThat(projections.chosenAnswers(tess, classId)).contains(writtenId());

        answer(ada, "why", "reason", "Rude");

        assertThat(projections.chosenAnswers(tess, classId)).doesNotContain(writtenId());
    }

    @Test
    void aPanelThatAnEditTakesAwayGivesWayToProgress() {
        Projections projections = school.get(Projections.class);
        projections.show(tess, classId, Projection.of(at("pairs"), Projection.Panel.POINTS));

        publish(LabLesson.OPEN.replaceAll("(?s)collect:.*?0.25\n", ""));

        assertThat(projections.of(tess, classId)).contains(Projection.of(at("pairs"), Projection.Panel.PROGRESS));
    }

    @Test
    void aLaterLessonDoesNotOpenOnThisOnesPanel() {
        school.get(Projections.class).show(tess, classId, Projection.of(at("pairs"), Projection.Panel.POINTS));

        school.letPass(Duration.ofHours(4));

        assertThat(school.get(Projections.class).of(tess, classId)).isEmpty();
    }

    @Test
    void theCurveAndThePanelFollowARename() {
        Projections projections = school.get(Projections.class);
        measure(ada, 0.5);
        answer(ada, "why", "reason", "The rims move together");
        projections.setCurve(tess, classId, at("pairs"), "-2x");
        projections.show(tess, classId, new Projection(at("why"), Projection.Panel.ANSWERS, "reason"));

        String stepsRenamed = LabLesson.OPEN.replace("{#pairs}", "{#wheels}").replace("{#why}", "{#explain}");
        publish(stepsRenamed);
        publish(stepsRenamed.replace("id: reason", "id: cause"));

        assertThat(projections.curve(tess, classId, at("wheels"))).contains(new ClassCurve("-2x"));
        assertThat(projections.of(tess, classId))
                .contains(new Projection(at("explain"), Projection.Panel.ANSWERS, "cause"));
    }

    private List<MeasuredPoint> points() {
        return school.get(ClassPoints.class).of(tess, classId, at("pairs"));
    }

    private QuestionReplies replies(String step, String question) {
        return school.get(ClassAnswers.class).to(tess, classId, at(step), question);
    }

    private long writtenId() {
        return ((QuestionReplies.Written) replies("why", "reason"))
                .replies()
                .getFirst()
                .id();
    }

    private List<String> rows(String step, String question) {
        return ((QuestionReplies.Tally) replies(step, question))
                .rows().stream()
                        .map(row -> row.answer().plainText(Variant.NONE) + " " + row.right() + " " + row.students())
                        .toList();
    }
}
