package dev.pinion.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.classroom.People;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.LabClass;
import dev.pinion.testing.LabLesson;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CommentsTest extends LabClass {

    @Override
    protected String text() {
        return LabLesson.OPEN;
    }

    private Comments comments() {
        return school.get(Comments.class);
    }

    @Test
    void onlyItsStudentIsToldAndOnlyTheyCanMarkItRead() {
        var heard = new ArrayList<ProgressEvents.Change>();
        progress.listen(ada, heard::add);
        comments().add(tess, ada.id(), at("why"), Optional.empty(), " Say more. ");
        Comment comment = comments().unread(ada).getFirst();

        comments().markRead(bea, comment);
        assertThat(heard).hasSize(1);
        assertThat(comments().unread(ada))
                .singleElement()
                .returns("Say more.", Comment::text)
                .returns("Tess", Comment::author);
        assertThat(comments().unread(bea)).isEmpty();
        assertThat(school.database().count("visit")).as("it opens no step").isZero();

        comments().markRead(ada, comment);
        assertThat(comments().unread(ada)).isEmpty();
        assertThat(comments().to(tess, ada.id())).singleElement().returns(true, Comment::read);
    }

    @Test
    void aMomentMustBeOfThatStudentsAttemptWhichIsThenKept() {
        var moment = Optional.of(new Comment.Moment(measure(ada, 0.5), 12));
        assertThatThrownBy(() -> comments().add(tess, bea.id(), at("pairs"), moment, "Look"))
                .isInstanceOf(RefusedException.class);
        comments().add(tess, ada.id(), at("pairs"), moment, "Look");

        IntStream.range(0, MeasuredPoint.MAX_KEPT + 1).forEach(run -> measure(ada, 0.4));

        assertThat(comments().at(ada, ada.id(), at("pairs")).getFirst().moment())
                .isEqualTo(moment);
        assertThat(school.database().count("attempt")).isEqualTo(MeasuredPoint.MAX_KEPT + 1);
    }

    @Test
    void itOutlastsAResetARenameAndItsAuthor() {
        comments()
                .add(
                        tess,
                        ada.id(),
                        at("pairs"),
                        Optional.of(new Comment.Moment(measure(ada, 0.5), 12)),
                        "Start again");

        school.get(TeacherOverrides.class).reset(tess, ada.id(), at("pairs"));
        publish(LabLesson.OPEN.replace("{#pairs}", "{#wheels}"));
        school.get(People.class).erase(school.admin(), tess.id());

        assertThat(comments().at(ada, ada.id(), at("wheels")))
                .singleElement()
                .returns("A former teacher", Comment::author)
                .returns(Optional.empty(), Comment::moment);
    }

    @Test
    void aColleagueReadsItButCannotDeleteIt() {
        Account theo = school.teacher("Theo");
        school.classOf(theo, "Club", ada);
        comments().add(tess, ada.id(), at("why"), Optional.empty(), "Mine");
        long id = comments().to(theo, ada.id()).getFirst().id();

        comments().delete(theo, ada.id(), id);
        assertThat(comments().unread(ada)).hasSize(1);
        comments().delete(tess, ada.id(), id);
        assertThat(comments().unread(ada)).isEmpty();
    }

    @Test
    void aBlankOrOverlongOneIsRefused() {
        for (String text : List.of(" ", "a".repeat(2001))) {
            assertThatThrownBy(() -> comments().add(tess, ada.id(), at("why"), Optional.empty(), text))
                    .isInstanceOf(RefusedException.class);
        }
    }
}
