package dev.pinion.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.LessonArchive;
import dev.pinion.catalog.Publisher;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.JoinCodes;
import dev.pinion.classroom.roster.Roster;
import dev.pinion.classroom.roster.RosterFile;
import dev.pinion.classroom.roster.Rosters;
import dev.pinion.connect.Connection;
import dev.pinion.connect.lti.Lms;
import dev.pinion.connect.lti.LmsConnections;
import dev.pinion.connect.lti.LmsPermit;
import dev.pinion.connect.lti.ToolKeys;
import dev.pinion.connect.oidc.Provider;
import dev.pinion.connect.oidc.SchoolRule;
import dev.pinion.progress.Assignments;
import dev.pinion.progress.ClassPacing;
import dev.pinion.progress.Comments;
import dev.pinion.progress.StudioPreviews;
import dev.pinion.report.OverviewFilter;
import dev.pinion.report.projector.Projection;
import dev.pinion.report.projector.Projections;
import dev.pinion.report.score.Scores;
import dev.pinion.run.Score;
import dev.pinion.testing.AccountForms;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.ClassUtils;

/** Arguments with which a service's method would succeed, if only the caller were allowed. They point at Ada and Tess. */
final class Arguments {
    private static final String SOMEWHERE = "https://lms.example/lti";

    private final Map<String, Object> byName = new HashMap<>();
    private final List<Object> byType;
    private final String previewId;

    Arguments(AccessFixture fixture, AccessFixture.Beans beans, String issuer) {
        Account tess = fixture.account(Who.TESS);
        long ada = fixture.account(Who.ADA).id();
        previewId = beans.get(StudioPreviews.class)
                .open(tess, fixture.stepRef, fixture.stepRef.step().variant(0))
                .id();
        String otherCode = beans.get(JoinCodes.class)
                .of(tess, beans.get(Classes.class).create(tess, "Open class").id())
                .text();
        name(fixture.classId, "classId");
        name(ada, "studentId", "accountId", "memberId");
        name(fixture.spareTeacher, "colleagueId");
        name(50, "percent");
        name(0L, "linkId", "commentId");
        name("x", "formula");
        beans.get(ClassPacing.class).pause(tess, fixture.classId);
        var projection = Projection.of(fixture.stepRef, Projection.Panel.JOIN);
        beans.get(Projections.class).show(tess, fixture.classId, projection);
        beans.get(Projections.class).setCurve(tess, fixture.classId, fixture.stepRef, "x");
        beans.get(Comments.class).add(tess, ada, fixture.stepRef, Optional.empty(), "Well done");
        name(Duration.ofMinutes(5), "left");
        name(Instant.parse("2040-01-01T00:00:00Z"), "until");
        beans.get(Assignments.class)
                .assign(tess, fixture.classId, fixture.stepRef.lesson().id(), Instant.EPOCH);
        var lms = new Lms(
                new Connection(0, "LMS", Connection.Status.ACTIVE, "https://lms.example", "1"),
                SOMEWHERE,
                SOMEWHERE,
                "",
                SOMEWHERE);
        LmsConnections lmss = beans.get(LmsConnections.class);
        lmss.save(fixture.account(Who.ADMIN), lms, List.of(), List.of());
        Lms saved = lmss.all(fixture.account(Who.ADMIN)).getFirst().lms();
        name(saved.id(), "connectionId");
        beans.get(JdbcClient.class).sql("""
                        insert into lms_class (class_id, connection_id, deployment, context, launched_at, roster_due_at)
                        values (?, ?, '1', '1', current_timestamp, current_timestamp)""").params(fixture.classId, saved.id()).update();
        name("a secret", "typedSecret");
        beans.get(ToolKeys.class).published();
        name(fixture.attemptId, "attemptId");
        name(fixture.setAsideId, "setAsideId");
        name(fixture.draft.id(), "id", "draftId");
        name(fixture.draft.version(), "version");
        name(
                beans.get(Drafts.class)
                        .history(tess, fixture.draft.id())
                        .getFirst()
                        .id(),
                "entry");
        name(fixture.stepRef.lesson().id(), "lessonId");
        name(otherCode, "code");
        name("more", "taskId");
        name("sum", "questionId");
        name("spin", "predictionId");
        name("turn", "goalId");
        name("4", "response");
        name("another", "name", "title", "text", "earlier", "username", "displayName");
        name("another.svg", "fileName");
        name(AccountForms.PASSWORD, "current");
        name("meshing teeth", "replacement");

        RosterFile file = RosterFile.read("Name\nNew Student".getBytes(StandardCharsets.UTF_8));
        Roster roster = Roster.read(file, file.guess());
        byType = List.of(
                true,
                1.0,
                Role.TEACHER,
                Instant.EPOCH,
                Duration.ofDays(1),
                new Random(1),
                List.of(),
                Map.of(),
                (Runnable) () -> {},
                (Consumer<Object>) ignored -> {},
                AccessFixture.PICTURE.getBytes(StandardCharsets.UTF_8),
                fixture.stepRef,
                fixture.stepRef.revision(),
                fixture.stepRef.lesson(),
                fixture.stepRef.step().variant(0),
                fixture.attempt(),
                new Score(1, 1),
                Optional.empty(),
                projection,
                beans.get(Comments.class).to(tess, ada).getFirst(),
                roster,
                saved,
                new LmsPermit(LmsPermit.Kind.DEPLOYMENT, "2", false),
                new Provider(
                        new Connection(0, "School", Connection.Status.ACTIVE, issuer, "2"),
                        SchoolRule.parse(SchoolRule.Claim.EVERYONE, "")),
                beans.get(Scores.class).inClass(tess, fixture.classId, fixture.stepRef.lesson()),
                beans.get(Rosters.class).preview(tess, fixture.classId, roster, Map.of()),
                new LessonArchive("another", "## Step", Map.of()),
                beans.get(Publisher.class).review(tess, fixture.draft.id(), stepRef -> {}),
                new OverviewFilter(
                        Optional.empty(), Optional.empty(), LocalDate.EPOCH, LocalDate.EPOCH, ZoneOffset.UTC));
    }

    Object[] of(Method method, Account actor) {
        assertThat(method.getParameterTypes())
                .as("the parameters of %s", method)
                .startsWith(Account.class);
        return Stream.concat(
                        Stream.of(actor),
                        Stream.of(method.getParameters()).skip(1).map(this::value))
                .toArray();
    }

    private Object value(Parameter parameter) {
        if (parameter.getDeclaringExecutable().getDeclaringClass() == StudioPreviews.class
                && parameter.getName().equals("id")) {
            return previewId;
        }
        return Stream.concat(Stream.ofNullable(byName.get(parameter.getName())), byType.stream())
                .filter(value -> ClassUtils.isAssignableValue(parameter.getType(), value))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Give Arguments a value for " + parameter));
    }

    private void name(Object value, String... parameters) {
        Stream.of(parameters).forEach(parameter -> byName.put(parameter, value));
    }
}
