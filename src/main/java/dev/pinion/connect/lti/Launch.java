package dev.pinion.connect.lti;

import dev.pinion.account.NameRules;
import dev.pinion.connect.Identity;
import dev.pinion.connect.Json;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * What a checked launch says: who has opened which link of which course.
 *
 * @param mayBeUnlisted the course's roster may leave them out without their having left
 * @param mayBeUnderrated it may list a teacher as a learner, as Moodle's does a non-editing one
 */
public record Launch(
        Identity identity,
        CourseRole role,
        boolean mayBeUnlisted,
        boolean mayBeUnderrated,
        Course course,
        Link link,
        Optional<Grades> grades) {
    public record Course(String deployment, String context, String title, Optional<String> rosterUrl) {}

    public record Link(String id, String title, Optional<String> lessonId) {}

    /** Where its scores go. There is a line item, which is a column of the gradebook, only if the link has exactly one. */
    public record Grades(List<String> scopes, Optional<String> lineItemUrl, Optional<String> lineItemsUrl) {}

    static Launch read(Lms lms, String deployment, JsonNode claims) {
        String subject = Json.text(claims.path("sub"))
                .filter(id -> id.length() <= Identity.MAX_SUBJECT)
                .orElseThrow(() -> new RefusedException(
                        lms.name() + " did not say who you are. Sign in there, and open the link again."));
        JsonNode link = claims.path(Lti.CLAIM + "resource_link");
        String linkId =
                id(link).orElseThrow(() -> new RefusedException("The launch does not say which link was opened."));
        JsonNode context = claims.path(Lti.CLAIM + "context");
        List<String> roles = Json.texts(claims.path(Lti.CLAIM + "roles"));
        JsonNode grades = claims.path(Lti.GRADES_CLAIM);
        return new Launch(
                new Identity(lms.id(), subject, Json.personName(claims)),
                CourseRole.of(roles),
                CourseRole.mayBeUnlisted(roles),
                Json.texts(claims.path(Lti.CLAIM + "tool_platform").path("product_family_code"))
                        .contains("moodle"),
                new Course(
                        deployment,
                        // A link outside any course is a class by itself.
                        id(context).orElse("link " + linkId),
                        name(context.path("title"))
                                .or(() -> name(context.path("label")))
                                .orElse(lms.name()),
                        Json.text(claims.path(Lti.ROSTER_CLAIM).path("context_memberships_url"))),
                new Link(
                        linkId,
                        name(link.path("title")).orElse(""),
                        Json.text(claims.path(Lti.CLAIM + "target_link_uri"))
                                .flatMap(Lti::lessonIn)
                                .or(() -> Json.text(
                                        claims.path(Lti.CLAIM + "custom").path("lesson")))),
                Optional.of(new Grades(
                                Json.texts(grades.path("scope")),
                                Json.text(grades.path("lineitem")),
                                Json.text(grades.path("lineitems"))))
                        .filter(given -> grades.isObject()));
    }

    private static Optional<String> id(JsonNode claim) {
        return Json.text(claim.path("id")).filter(id -> id.length() <= Lti.MAX_ID);
    }

    private static Optional<String> name(JsonNode node) {
        return Json.text(node).map(NameRules::fitted).filter(name -> !name.isEmpty());
    }
}
