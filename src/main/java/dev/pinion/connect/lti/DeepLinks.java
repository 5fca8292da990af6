package dev.pinion.connect.lti;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jwt.JWTClaimsSet;
import dev.pinion.account.Tokens;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.connect.Json;
import dev.pinion.connect.PublicUrl;
import dev.pinion.connect.Tickets;
import dev.pinion.lesson.Lesson;
import dev.pinion.refusal.RefusedException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.web.util.UriUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Lets a teacher pick lessons from inside the LMS, and signs their choice for it. */
@Service
public class DeepLinks {
    private static final Duration TIME_TO_CHOOSE = Duration.ofHours(1);

    /** The token stands in for a cookie, which a frame cannot have. */
    public record Offer(String token, boolean several, List<Lesson> lessons) {}

    /** The browser posts the message to that address, in a field called {@code JWT}. */
    public record Answer(String returnUrl, String message) {}

    /** The data is the LMS's own, and goes back as it came. */
    record PickRequest(
            long lmsId,
            String deployment,
            String returnUrl,
            boolean several,
            boolean graded,
            boolean inWindow,
            @Nullable Object data) {}

    private final Tickets tickets;
    private final Catalog catalog;
    private final LmsStore store;
    private final ToolKeys keys;
    private final PublicUrl site;

    DeepLinks(Tickets tickets, Catalog catalog, LmsStore store, ToolKeys keys, PublicUrl site) {
        this.tickets = tickets;
        this.catalog = catalog;
        this.store = store;
        this.keys = keys;
        this.site = site;
    }

    Offer offer(Lms lms, String deployment, JsonNode claims) {
        if (!CourseRole.mayPickLessons(Json.texts(claims.path(Lti.CLAIM + "roles")))) {
            throw new RefusedException("Only a teacher or a designer of the course can add a lesson to it.");
        }
        JsonNode settings = claims.path(Lti.DEEP_LINK_CLAIM + "deep_linking_settings");
        if (!Json.texts(settings.path("accept_types")).contains("ltiResourceLink")) {
            throw new RefusedException("This part of " + lms.name()
                    + " cannot hold a link to a lesson. Add an assignment or an activity instead.");
        }
        var request = new PickRequest(
                lms.id(),
                deployment,
                site.requireSafe(
                        "The LMS’s return address",
                        Json.text(settings.path("deep_link_return_url")).orElse("")),
                settings.path("accept_multiple").asBoolean(false),
                settings.path("accept_lineitem").asBoolean(true),
                Json.texts(settings.path("accept_presentation_document_targets"))
                        .contains("window"),
                settings.hasNonNull("data")
                        ? JsonMapper.shared().treeToValue(settings.get("data"), Object.class)
                        : null);
        return new Offer(
                tickets.issue(request, TIME_TO_CHOOSE),
                request.several(),
                catalog.revisions().stream().map(Revision::lesson).toList());
    }

    /** With no lesson, it tells the LMS that nothing was picked. The token stays good, in case of a double click. */
    public Answer choose(String token, List<String> lessonIds) {
        PickRequest request = tickets.read(token, PickRequest.class).orElseThrow(DeepLinks::closed);
        Lms lms = store.find(request.lmsId())
                .filter(found -> found.connection().active())
                .orElseThrow(DeepLinks::closed);
        List<Map<String, Object>> items = lessonIds.stream()
                .distinct()
                .limit(request.several() ? Long.MAX_VALUE : 1)
                .map(id -> catalog.find(id).orElseThrow(() -> new RefusedException("That lesson is no longer here.")))
                .map(revision -> item(revision.lesson(), request))
                .toList();
        var claims = new JWTClaimsSet.Builder()
                .issuer(lms.connection().clientId())
                .audience(lms.connection().issuer())
                .claim("nonce", Tokens.create())
                .claim(Lti.CLAIM + "deployment_id", request.deployment())
                .claim(Lti.CLAIM + "version", Lti.VERSION)
                .claim(Lti.CLAIM + "message_type", "LtiDeepLinkingResponse")
                .claim(Lti.DEEP_LINK_CLAIM + "content_items", items)
                .claim(Lti.DEEP_LINK_CLAIM + "data", request.data());
        return new Answer(request.returnUrl(), keys.sign(claims));
    }

    private Map<String, Object> item(Lesson lesson, PickRequest request) {
        var item = new LinkedHashMap<String, Object>();
        item.put("type", "ltiResourceLink");
        item.put("title", lesson.title());
        item.put("url", site.of(Lti.LESSONS + UriUtils.encode(lesson.id(), UTF_8)));
        item.put("custom", Map.of("lesson", lesson.id()));
        if (request.graded()) {
            item.put(
                    "lineItem",
                    Map.of("scoreMaximum", Lti.SCORE_MAXIMUM, "label", lesson.title(), "resourceId", lesson.id()));
        }
        if (request.inWindow()) {
            item.put("window", Map.of("targetName", "_blank"));
        }
        return item;
    }

    private static RefusedException closed() {
        return new RefusedException("This list has been open too long. Close it, and choose Pinion again.");
    }
}
