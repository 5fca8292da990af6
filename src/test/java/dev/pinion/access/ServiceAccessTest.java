package dev.pinion.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pinion.account.Account;
import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.OidcProvider;
import dev.pinion.testing.TestDatabase;
import dev.pinion.testing.TestServices;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Calls every guarded method of every service as everyone, by {@link ServiceRules}. Each call is then rolled back. */
class ServiceAccessTest {

    /** @param said the result, or the refusal's message */
    private record Outcome(boolean served, String said, boolean changedRows) {}

    private static TestDatabase database;
    private static TestServices services;
    private static AccessFixture fixture;
    private static Arguments arguments;
    private static List<String> tables;

    @BeforeAll
    static void begin(@TempDir Path lessons) throws IOException {
        AccessFixture.writeLesson(lessons);
        database = new TestDatabase();
        services = new TestServices(database, lessons);
        fixture = new AccessFixture(services::get);
        arguments = new Arguments(fixture, services::get, OidcProvider.shared().issuer());
        tables = database.jdbc().sql("""
                        select table_name from information_schema.tables
                        where table_schema = current_schema and lower(table_name) not like 'flyway%'""").query(String.class).list();
    }

    @AfterAll
    static void end() {
        services.close();
        database.close();
    }

    static Stream<Named<Method>> guarded() {
        return ServiceRules.methods().stream()
                .filter(method -> ServiceRules.audience(method).isPresent())
                .map(method -> Named.of(ServiceRules.name(method), method));
    }

    @Test
    void everyPublicMethodHasARuleAndEveryRuleAMethod() {
        List<Method> methods = ServiceRules.methods();

        assertThat(methods)
                .filteredOn(method -> ServiceRules.rule(method).isEmpty())
                .as("missing from ServiceRules")
                .isEmpty();
        assertThat(ServiceRules.names())
                .filteredOn(name -> methods.stream()
                        .noneMatch(method -> ServiceRules.rule(method).equals(Optional.of(name))))
                .as("rules for no method")
                .isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("guarded")
    void itServesItsAudienceAndNobodyElse(Method method) {
        Set<Who> audience = ServiceRules.audience(method).orElseThrow();
        for (Who who : Who.values()) {
            Outcome outcome = call(method, who, () -> {});
            if (audience.contains(who)) {
                assertThat(outcome.served())
                        .as("%s was told: %s", who, outcome.said())
                        .isTrue();
                assertThat(AccessFixture.leaks(outcome.said(), who))
                        .as("leaked to %s", who)
                        .isEmpty();
            } else {
                assertRefused(outcome, who.name());
            }
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("guarded")
    void itRefusesAtOnceWhoeverIsDisabledOrDemoted(Method method) {
        Set<Who> audience = ServiceRules.audience(method).orElseThrow();
        for (Who who : audience) {
            if (who != Who.GUEST) {
                assertRefused(call(method, who, () -> fixture.disable(who)), "disabled " + who);
            }
            if (Who.STAFF.contains(who) && !audience.contains(Who.CLASSMATE)) {
                assertRefused(call(method, who, () -> fixture.demote(who)), "demoted " + who);
            }
        }
    }

    @Test
    void whatIsOpenToEveryoneCannotNameAnotherPerson() {
        assertThat(ServiceRules.methods())
                .filteredOn(method -> ServiceRules.audience(method).equals(Optional.of(Who.EVERYONE)))
                .isNotEmpty()
                .allSatisfy(method -> assertThat(method.getParameterTypes())
                        .as(ServiceRules.name(method))
                        .containsOnlyOnce(Account.class)
                        .doesNotContain(long.class));
    }

    private static void assertRefused(Outcome outcome, String caller) {
        assertThat(outcome.served()).as("served %s", caller).isFalse();
        assertThat(outcome.changedRows()).as("changed rows for %s", caller).isFalse();
        assertThat(AccessFixture.secretsIn(outcome.said()))
                .as("told %s", caller)
                .isEmpty();
    }

    private static Outcome call(Method method, Who who, Runnable first) {
        return database.transactions().execute(transaction -> {
            transaction.setRollbackOnly();
            first.run();
            List<?> before = rows();
            try {
                Object result = method.invoke(
                        services.get(method.getDeclaringClass()), arguments.of(method, fixture.account(who)));
                return new Outcome(!Optional.empty().equals(result), String.valueOf(result), !rows().equals(before));
            } catch (InvocationTargetException thrown) {
                assertThat(thrown.getCause()).isInstanceOf(RefusedException.class);
                return new Outcome(false, thrown.getCause().getMessage(), !rows().equals(before));
            } catch (IllegalAccessException e) {
                throw new AssertionError(e);
            }
        });
    }

    private static List<?> rows() {
        return tables.stream()
                .map(table -> database.jdbc().sql("select * from " + table).query().listOfRows().stream()
                        .map(row -> Arrays.deepToString(row.values().toArray()))
                        .collect(Collectors.toSet()))
                .toList();
    }
}
