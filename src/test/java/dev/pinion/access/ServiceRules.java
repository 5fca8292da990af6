package dev.pinion.access;

import static dev.pinion.access.Who.ADA_AND_HER_STAFF;
import static dev.pinion.access.Who.ADMINS;
import static dev.pinion.access.Who.EVERYONE;
import static dev.pinion.access.Who.SIGNED_UP;
import static dev.pinion.access.Who.STAFF;
import static dev.pinion.access.Who.TESS_AND_ADMINS;

import dev.pinion.testing.CompiledClasses;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * Who may call each public method of each service. A name is a whole service or one of its methods, and the method's
 * own rule comes first. So a new method is tried under its service's rule, and a new service fails until it has one.
 */
final class ServiceRules {
    private static final Map<Set<Who>, List<String>> AUDIENCES = Map.of(
            ADMINS,
            List.of(
                    "People",
                    "Overviews",
                    "Permissions.requireAdmin",
                    "WaysIn.ofPerson",
                    "WaysIn.revoke",
                    "Connections",
                    "LmsConnections",
                    "Providers"),
            STAFF,
            List.of("Classes.managedBy", "People.unenrolled", "Permissions.requireStaff"),
            Who.APPOINTED,
            List.of(
                    "Classes.create",
                    "Drafts.create",
                    "Drafts.createFrom",
                    "Drafts.add",
                    "Drafts.duplicateServed",
                    "Drafts.editableBy",
                    "StudioPreviews.open"),
            TESS_AND_ADMINS,
            List.of(
                    "Classes",
                    "JoinCodes",
                    "Rosters",
                    "Assignments",
                    "TeacherOverrides",
                    "People.resetPassword",
                    "People.addToClass",
                    "People.ownStudent",
                    "CoTeachers",
                    "Grading",
                    "Scores",
                    "LinkedClasses",
                    "LinkCodes",
                    "DraftEditors",
                    "ClassGrids",
                    "StepStatistics",
                    "ClassPacing",
                    "ClassPoints",
                    "ClassAnswers",
                    "ClassAttempts",
                    "Projections",
                    "Comments",
                    "Drafts",
                    "Publisher",
                    "EditImpact.publish"),
            Set.of(Who.TESS),
            List.of("StudioPreviews"),
            ADA_AND_HER_STAFF,
            List.of(
                    "StudentWorkQuery",
                    "Comments.to",
                    "Comments.at",
                    "AttemptLookup",
                    "Classes.accessTo",
                    "Classes.requireAccessTo"),
            SIGNED_UP,
            List.of("JoinCodes.join", "Accounts"),
            // These act on the caller's own work, and have no way to name another's.
            EVERYONE,
            List.of(
                    "StudentProgress",
                    "Permissions",
                    "Classes.joinedBy",
                    "Assignments.givenTo",
                    "Scores.own",
                    "Comments.unread",
                    "Comments.markRead",
                    "WaysIn"));

    private static final Map<String, List<String>> UNGUARDED = Map.of(
            "It is a way in, so a password, token or code is the permission",
            List.of(
                    "Accounts.createGuest",
                    "Accounts.signUp",
                    "Accounts.signIn",
                    "Accounts.firstSignIn",
                    "AdminSetup",
                    "SignIns",
                    "AccountCookie",
                    "WaitingGuests",
                    "GuestWorks",
                    "Accounts.merge",
                    "Throttle",
                    "JoinCodes.find",
                    "JoinCodes.signUpAndJoin",
                    "LaunchFlow",
                    "CourseLaunches",
                    "DeepLinks",
                    "DynamicRegistration",
                    "ProviderSignIn",
                    "Tickets"),
            "It needs a proved account, which only a recent sign-in gives out",
            List.of("AccountCombining", "WaysIn.unlink"),
            "It acts for an LMS or a provider, and no view calls it, as ArchitectureTest holds",
            List.of(
                    "ExternalAccounts",
                    "ExternalRosters",
                    "AccountMerge",
                    "Identities",
                    "ConnectionStore",
                    "LmsStore",
                    "LmsServices",
                    "Assignments.assignIfNew"),
            "Only guarded services of account and classroom call it, as ArchitectureTest holds",
            List.of(
                    "Accounts.named",
                    "Accounts.hasOneTimePassword",
                    "Accounts.createWithSlip",
                    "Accounts.issueSlip",
                    "Accounts.signOutEverywhere",
                    "Classes.enrol"),
            "It gives nothing about any person",
            List.of(
                    "Catalog",
                    "Connections.any",
                    "Connections.lmsNames",
                    "Providers.offered",
                    "PublicUrl",
                    "ToolKeys",
                    "KeySets",
                    "RemoteCalls",
                    "StudentProgress.listen",
                    "Scheduler",
                    "SystemCpu",
                    "PastRevisions",
                    "LiveRuns",
                    "ServerLoad",
                    "OpenedRevisions.find",
                    "PacingWatch",
                    "ProgressEvents"),
            "Only reports call it, once they have checked who is asking, as ArchitectureTest holds",
            List.of("VisitBatches"),
            "Only the wall calls it, once it has read the class as its teacher",
            List.of("WallRelay"),
            "It needs a draft or a review, which only a guarded method gives out",
            List.of(
                    "Drafts.read",
                    "Drafts.failedProof",
                    "RevisionMigration",
                    "LessonWork",
                    "EditImpact.addedSteps",
                    "EditImpact.movedQuestions",
                    "EditImpact.returningWork",
                    "EditImpact.concernsStudents",
                    "EditImpact.removedItems",
                    "EditImpact.recheck"),
            "No visitor chooses its arguments: the command line, a timer or a sign-in does",
            List.of("People.recover", "Accounts.find", "AccountExpiry", "DemoSchool", "ProgressMerge", "CourseJobs"));

    private static final List<Class<?>> BEANS = CompiledClasses.annotatedWith(Component.class);

    private ServiceRules() {}

    /** Every method by which one package can call a bean of another. */
    static List<Method> methods() {
        return BEANS.stream()
                .filter(service -> Modifier.isPublic(service.getModifiers()))
                .flatMap(service -> Stream.of(service.getDeclaredMethods()))
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !Modifier.isStatic(method.getModifiers()))
                .sorted(Comparator.comparing(Method::toString))
                .toList();
    }

    static String name(Method method) {
        return method.getDeclaringClass().getSimpleName() + "." + method.getName();
    }

    static List<String> names() {
        return Stream.concat(AUDIENCES.values().stream(), UNGUARDED.values().stream())
                .flatMap(List::stream)
                .toList();
    }

    /** The name under which it is listed, if it is. */
    static Optional<String> rule(Method method) {
        return Stream.of(name(method), method.getDeclaringClass().getSimpleName())
                .filter(names()::contains)
                .findFirst();
    }

    /** Empty if it is unguarded. */
    static Optional<Set<Who>> audience(Method method) {
        return rule(method)
                .flatMap(rule -> AUDIENCES.keySet().stream()
                        .filter(audience -> AUDIENCES.get(audience).contains(rule))
                        .findFirst());
    }
}
