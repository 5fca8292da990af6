package dev.pinion.connect.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.Role;
import dev.pinion.account.SignIns;
import dev.pinion.catalog.Drafts;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.People;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.connect.link.LinkCodes;
import dev.pinion.connect.link.WaysIn;
import dev.pinion.connect.lti.LmsPermit;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.TeacherOverrides;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.AccountForms;
import dev.pinion.testing.lms.Course;
import dev.pinion.testing.lms.LoopbackServer;
import dev.pinion.testing.lms.TestLms;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CourseMembersTest extends CourseTest {
    @BeforeEach
    void connect() throws IOException {
        begin(TestLms.Mode.MOODLE);
    }

    @Test
    void theFirstLaunchMakesTheClassAndEveryPageOfTheRosterFillsIt() {
        assertThat(school.get(Classes.class).managedBy(tess)).singleElement().returns("Physics 9B", SchoolClass::name);
        assertThat(students()).containsExactly("Ada Ångström", "Ben Hill", "Cyd Park");
        assertThat(school.get(Assignments.class).inClass(tess, classId)).hasSize(1);
        assertThat(school.launch("ada").account().username()).isEqualTo("ada.angstrom");
        assertThat(school.school.database().count("account")).isEqualTo(5);
    }

    @Test
    void theRosterFollowsTheLmsButLeavesAloneWhoeverCameByCode() {
        JoinCodes codes = school.get(JoinCodes.class);
        codes.join(
                school.school.student("Zed"),
                codes.replace(tess, classId, Duration.ofHours(1)).text());
        school.course.drop("ben");
        school.course
                .enrol("Dee Roy", Course.LEARNER)
                .enrol("Cyd Lane", Course.LEARNER)
                .enrol("Pat Parent", "Mentor");
        workAfter(Duration.ofHours(1));

        assertThat(students()).containsExactly("Ada Ångström", "Cyd Lane", "Dee Roy", "Zed");
    }

    @Test
    void nobodyIsRemovedAfterHalfARoster() {
        school.course.drop("ada");
        school.lms.services.fault = exchange -> {
            boolean secondPage = exchange.http().getRequestURI().toString().contains("from=2");
            if (secondPage) {
                exchange.answer(500, "text/plain", "");
            }
            return secondPage;
        };
        readRoster();

        assertThat(students()).hasSize(3);
        assertThat(school.get(LinkedClasses.class)
                        .course(tess, classId)
                        .orElseThrow()
                        .roster()
                        .failure()
                        .orElseThrow())
                .contains("HTTP 500");
    }

    @Test
    void neitherAnEmptyRosterNorALaunchWithoutRolesRemovesAStudent() {
        school.course.enrol("Ada Ångström", List.of(), List.of(Course.LEARNER));
        assertThat(school.launch("ada").classId()).contains(classId);
        List.of("tess", "ada", "ben", "cyd").forEach(school.course::drop);
        readRoster();

        assertThat(students()).hasSize(3);
    }

    @Test
    void anObserverChangesNothing() {
        school.course.enrol("Pat Parent", "Mentor");

        assertThat(school.launch(school.course.addLink("Other", school.link.url(), true), "pat")
                        .classId())
                .isEmpty();
        assertThat(school.school.database().count("lms_link")).isOne();
    }

    @Test
    void aNextPageAtAnotherOriginIsNotCalled() {
        var called = new AtomicBoolean();
        try (var stranger = new LoopbackServer(exchange -> called.set(true))) {
            school.lms.services.fault = exchange -> {
                exchange.http().getResponseHeaders().set("Link", "<" + stranger.url("/more") + ">; rel=next");
                exchange.answerJson(200, Map.of("members", List.of()));
                return true;
            };
            readRoster();

            assertThat(called).isFalse();
            assertThat(students()).hasSize(3);
            assertThat(school.details().permits())
                    .contains(new LmsPermit(LmsPermit.Kind.ORIGIN, stranger.url(""), false));
        }
    }

    @Test
    void aCopiedCourseIsANewClassEvenIfAStudentComesFirst() {
        Course copy = school.lms
                .copy(school.course, "Physics 9B")
                .enrol("Ada Ångström", Course.LEARNER)
                .enrol("Theo Marsh", Course.INSTRUCTOR);
        CourseLaunches.Entered ada = school.launch(copy.links.getFirst(), "ada");
        work();

        assertThat(ada.account()).isEqualTo(school.launch("ada").account());
        assertThat(school.get(Classes.class).joinedBy(ada.account()))
                .extracting(SchoolClass::teacherNames)
                .containsExactly("Tess Okafor", "Theo Marsh");
        assertThat(school.get(Classes.class).managedBy(tess)).hasSize(1);
    }

    @Test
    void anInstructorHasTheirClassAndNothingElse() {
        assertThat(tess.role()).isEqualTo(Role.INSTRUCTOR);
        assertThat(school.get(Classes.class)
                        .accessTo(tess, school.school.student("Zed").id()))
                .isEmpty();
        assertThatThrownBy(() -> school.get(Drafts.class).duplicateServed(tess, "sums"))
                .isInstanceOf(RefusedException.class);
    }

    @Test
    void anInstructorWhomTheLmsDropsOrDemotesLosesTheClass() {
        school.course.enrol("Theo Marsh", Course.INSTRUCTOR);
        readRoster();
        Account theo = school.launch("theo").account();
        school.course.enrol("Theo Marsh", Course.LEARNER).drop("tess");
        readRoster();

        assertThat(Stream.of(tess, theo).map(school::now))
                .extracting(Account::role)
                .containsOnly(Role.STUDENT);
        assertThat(school.get(Classes.class).get(school.school.admin(), classId).teachers())
                .isEmpty();
        assertThat(students()).contains("Theo Marsh");
    }

    @Test
    void moodlesNonEditingTeacherStaysATeacherThoughListedAsALearner() {
        school.course.enrol("Theo Marsh", List.of(Course.INSTRUCTOR), List.of(Course.LEARNER));
        readRoster();
        Account theo = school.launch("theo").account();
        readRoster();

        assertThat(school.get(Classes.class).managedBy(theo)).hasSize(1);
        assertThat(students()).doesNotContain("Theo Marsh");
    }

    @Test
    void anLmsAdminWhoIsOnNoRosterMayVisitAndIsNoAdminHere() {
        school.course.enrol(
                "Sam Root",
                List.of(Course.INSTRUCTOR, "http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator"),
                null);
        Account sam = school.launch("sam").account();
        work();
        assertThat(school.now(sam).role()).isEqualTo(Role.INSTRUCTOR);

        workAfter(Duration.ofHours(13));
        assertThat(school.now(sam).role()).isEqualTo(Role.STUDENT);
    }

    @Test
    void anInstructorCannotOpenAnAccountOrChangeAGradeOfAnotherCourse() {
        Course club = school.lms
                .course("Chess club")
                .enrol("Otto Berg", Course.INSTRUCTOR)
                .enrol("Ada Ångström", Course.LEARNER);
        Account otto = school.launch(club.addLink("Sums", school.link.url(), true), "otto")
                .account();
        long ada = school.launch(club.links.getFirst(), "ada").account().id();
        TeacherOverrides overrides = school.get(TeacherOverrides.class);
        // Its link goes on taking scores.
        school.get(Assignments.class).withdraw(tess, classId, "sums");

        assertThatThrownBy(() -> school.get(People.class).resetPassword(otto, ada))
                .hasMessageContaining("through the school");
        assertThatThrownBy(() -> school.get(LinkCodes.class).issue(otto, ada))
                .hasMessageContaining("through the school");
        assertThatThrownBy(() -> overrides.excuse(otto, ada, school.step(), true))
                .hasMessageContaining("do not teach");
        assertThatThrownBy(() -> overrides.reset(otto, ada, school.step())).hasMessageContaining("do not teach");
    }

    @Test
    void aTeacherCannotKeepAWayIntoAnAccountThatGainsRights() {
        Account ben = school.launch("ben").account();
        People people = school.get(People.class);
        people.changeRole(school.school.admin(), tess.id(), Role.TEACHER);
        PasswordSlip slip = people.resetPassword(tess, ben.id());

        school.get(Accounts.class).firstSignIn(ben.username(), slip.password(), AccountForms.PASSWORD);
        String token = school.get(SignIns.class).open(ben);

        school.launch(
                school.lms
                        .copy(school.course, "His own")
                        .enrol("Ben Hill", Course.INSTRUCTOR)
                        .links
                        .getFirst(),
                "ben");

        assertThat(school.get(SignIns.class).find(token)).isEmpty();
        assertThatThrownBy(() -> school.get(Accounts.class).signIn(ben.username(), AccountForms.PASSWORD))
                .hasMessageContaining("do not match");
    }

    @Test
    void promotingAStudentWhomATeacherCouldSignInAsReplacesEveryWayIn() {
        Account admin = school.school.admin();
        Account ben = school.launch("ben").account();
        People people = school.get(People.class);
        people.changeRole(admin, tess.id(), Role.TEACHER);
        PasswordSlip kept = people.resetPassword(tess, ben.id());

        List<PasswordSlip> slips = people.changeRole(admin, ben.id(), Role.ADMIN);

        Accounts accounts = school.get(Accounts.class);
        assertThatThrownBy(() -> accounts.signIn(ben.username(), kept.password()))
                .hasMessageContaining("do not match");
        assertThat(school.get(WaysIn.class).ofPerson(admin, ben.id()).linked()).isEmpty();
        assertThat(accounts.firstSignIn(ben.username(), slips.getFirst().password(), AccountForms.PASSWORD)
                        .role())
                .isEqualTo(Role.ADMIN);
        assertThat(people.changeRole(admin, school.launch("cyd").account().id(), Role.TEACHER))
                .isEmpty();
    }

    @Test
    void aTeacherCannotChangeAGradeInAColleaguesLmsCourse() {
        Account theo = school.school.teacher("Theo");
        Account ada = school.launch("ada").account();
        school.school.classOf(theo, "Club", ada);
        TeacherOverrides overrides = school.get(TeacherOverrides.class);

        assertThatThrownBy(() -> overrides.excuse(theo, ada.id(), school.step(), true))
                .hasMessageContaining("do not teach");
        overrides.excuse(tess, ada.id(), school.step(), true);
        work();
        assertThat(school.link.column().pointsOf("ada")).containsExactly(100);
    }

    @Test
    void aNameOrUsernameMatchesNoAccountAndOneWithoutAPasswordCannotBeGuessedOrMadeAdmin() {
        Account local = school.school.student("dee.roy");
        school.course.enrol("Dee Roy", Course.LEARNER);
        Account dee = school.launch("dee").account();

        assertThat(dee).returns("dee.roy2", Account::username).doesNotReturn(local.id(), Account::id);
        assertThatThrownBy(() -> school.get(Accounts.class).signIn("dee.roy2", ""))
                .hasMessageContaining("do not match");
        assertThatThrownBy(() -> school.get(People.class).changeRole(school.school.admin(), dee.id(), Role.ADMIN))
                .hasMessageContaining("password");
    }

    @Test
    void aClassThatClicksAtOnceMakesOneOfEverything() {
        Course other = school.lms.copy(school.course, "Physics 9C");
        List<String> names = List.of("a", "b", "c", "d", "a", "b");
        names.forEach(name -> other.enrol(name, Course.LEARNER));
        try (var threads = Executors.newFixedThreadPool(names.size())) {
            List<CompletableFuture<CourseLaunches.Entered>> launches = names.stream()
                    .map(name ->
                            CompletableFuture.supplyAsync(() -> school.launch(other.links.getFirst(), name), threads))
                    .toList();

            assertThat(launches.stream().map(CompletableFuture::join).distinct())
                    .hasSize(4);
        }
        assertThat(school.school.database().count("school_class")).isEqualTo(2);
    }

    private List<String> students() {
        return school.get(Classes.class).members(school.school.admin(), classId).stream()
                .map(member -> member.account().displayName())
                .toList();
    }
}
