package dev.pinion.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.LessonArchive;
import dev.pinion.catalog.Publisher;
import dev.pinion.progress.Previews;
import dev.pinion.report.Filter;
import dev.pinion.school.Account;
import dev.pinion.school.Classes;
import dev.pinion.school.JoinCodes;
import dev.pinion.school.Role;
import dev.pinion.school.Roster;
import dev.pinion.school.RosterFile;
import dev.pinion.school.Rosters;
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
import org.springframework.util.ClassUtils;

/** Arguments with which a service's method would succeed, if only the caller were allowed. They point at Ada and Tess. */
final class Arguments {
    private final Map<String, Object> byName = new HashMap<>();
    private final List<Object> byType;
    private final String previewId;

    Arguments(Cast cast, Cast.Beans beans) {
        Account tess = cast.account(Who.TESS);
        long ada = cast.account(Who.ADA).id();
        previewId = beans.get(Previews.class)
                .open(tess, cast.place, cast.place.step().variant(0))
                .id();
        String otherCode = beans.get(JoinCodes.class)
                .of(tess, beans.get(Classes.class).create(tess, "Open class").id())
                .text();
        name(cast.classId, "classId");
        name(ada, "studentId", "accountId", "memberId");
        name(cast.attemptId, "attemptId");
        name(cast.draft.id(), "id", "draftId");
        name(cast.draft.version(), "version");
        name(beans.get(Drafts.class).history(tess, cast.draft.id()).getFirst().id(), "entry");
        name(cast.place.lesson().id(), "lessonId");
        name(otherCode, "code");
        name("more", "taskId");
        name("sum", "questionId");
        name("spin", "predictionId");
        name("4", "response");
        name("another", "name", "title", "text", "username", "displayName");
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
                Cast.PICTURE.getBytes(StandardCharsets.UTF_8),
                cast.place,
                cast.place.revision(),
                cast.place.lesson(),
                cast.place.step().variant(0),
                cast.attempt(),
                roster,
                beans.get(Rosters.class).preview(tess, cast.classId, roster),
                new LessonArchive("another", "## Step", Map.of()),
                beans.get(Publisher.class).review(tess, cast.draft.id(), place -> {}),
                new Filter(Optional.empty(), Optional.empty(), LocalDate.EPOCH, LocalDate.EPOCH, ZoneOffset.UTC));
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
        if (parameter.getDeclaringExecutable().getDeclaringClass() == Previews.class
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
