package dev.pinion;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import dev.pinion.testing.CompiledClasses;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each package may use only those before it. */
    private static final List<String> ORDER = List.of(
            "refusal",
            "source",
            "formula",
            "geometry",
            "scene",
            "physics",
            "run",
            "lesson",
            "storage",
            "account",
            "classroom",
            "catalog",
            "progress",
            "live",
            "report",
            "workflow",
            "connect",
            "demo",
            "ui",
            "app",
            "bench",
            "cli");

    private static final JavaClasses CODE = CompiledClasses.CLASSES;

    @Test
    void everyClassIsInAKnownPackage() {
        classes().should().resideInAnyPackage(packages(ORDER)).check(CODE);
    }

    @Test
    void packagesUseOnlyThoseBeforeThem() {
        for (int split = 1; split < ORDER.size(); split++) {
            forbid(ORDER.subList(0, split), packages(ORDER.subList(split, ORDER.size())));
        }
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.pinion.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void onlyPhysicsKnowsTheEngine() {
        forbid(ORDER.stream().filter(name -> !name.equals("physics")).toList(), "org.jbox2d..");
    }

    @Test
    void lessonsAndRunsNeedNoServer() {
        forbid(upTo("lesson"), "org.springframework..", "java.sql..", "jakarta..");
    }

    @Test
    void physicsHasNoClockAndStartsNoThread() {
        forbid(upTo("physics"), "java.time..", "java.util.concurrent");
    }

    @Test
    void servicesKnowNothingOfVaadin() {
        forbid(upTo("demo"), "com.vaadin..");
    }

    @Test
    void accountsKnowNothingOfLessons() {
        forbid(List.of("account", "classroom"), packages(List.of("scene", "physics", "run", "lesson")));
    }

    @Test
    void viewsHoldNoSql() {
        forbid(List.of("ui"), "java.sql..", "org.springframework.jdbc..");
    }

    @Test
    void whatChecksNoPermissionStaysWithinAccountsAndClasses() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of("account", "classroom")))
                .should()
                .accessTargetWhere(
                        describe(
                                "an unguarded method",
                                access -> access.getTarget()
                                        .getFullName()
                                        .matches(
                                                ".*\\.(Accounts\\.(named|hasOneTimePassword|createWithSlip|issueSlip|signOutEverywhere)|Classes\\.enrol)\\(.*")))
                .check(CODE);
    }

    @Test
    void whatActsForAnLmsOrAProviderStaysWithinConnections() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of("account", "classroom", "workflow", "connect")))
                .should()
                .accessTargetWhere(describe(
                        "an unguarded method",
                        access -> access.getTarget()
                                .getFullName()
                                .matches(
                                        ".*\\.((External\\w+|AccountMerge|Identities|ConnectionStore|LmsStore|LmsServices)\\.\\w+"
                                                + "|Assignments\\.assignIfNew)\\(.*")))
                .check(CODE);
    }

    @Test
    void onlyReportsReadVisitsInBulk() {
        forbid(ORDER.stream().filter(name -> !name.equals("report")).toList(), "dev.pinion.report.visit..");
    }

    @Test
    void onlyOneClassCallsOtherServers() {
        noClasses()
                .that()
                .resideInAPackage("dev.pinion.connect..")
                .and()
                .doNotHaveSimpleName("RemoteCalls")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.net.http..")
                .check(CODE);
    }

    private static void forbid(List<String> users, String... used) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(users))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .allowEmptyShould(true)
                .check(CODE);
    }

    private static List<String> upTo(String last) {
        return ORDER.subList(0, ORDER.indexOf(last) + 1);
    }

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "dev.pinion." + name + "..").toArray(String[]::new);
    }
}
