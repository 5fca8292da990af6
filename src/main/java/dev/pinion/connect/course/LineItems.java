package dev.pinion.connect.course;

import dev.pinion.account.Tokens;
import dev.pinion.connect.Json;
import dev.pinion.connect.lti.Lms;
import dev.pinion.connect.lti.LmsServices;
import dev.pinion.connect.lti.Lti;
import java.util.ArrayList;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Finds the gradebook column of a link whose launches name none, and makes one if a teacher has asked. */
@Component
class LineItems {
    private static final String LIST = "application/vnd.ims.lis.v2.lineitemcontainer+json";
    private static final String ITEM = "application/vnd.ims.lis.v2.lineitem+json";

    private final LmsServices services;
    private final CourseLinks links;

    LineItems(LmsServices services, CourseLinks links) {
        this.services = services;
        this.links = links;
    }

    /** Empty for a link that is not graded. Making a column unasked could count a lesson twice. */
    Optional<String> of(Lms lms, CourseLink link) {
        if (!link.takesScores() || link.lineItemUrl().isPresent()) {
            return link.lineItemUrl().filter(address -> link.takesScores());
        }
        Optional<String> found = link.lineItemsUrl()
                .flatMap(list -> find(lms, link, list)
                        .or(() -> link.columnWanted() ? create(lms, link, list) : Optional.empty()));
        found.ifPresent(address -> links.setLineItem(link.id(), address));
        return found;
    }

    private Optional<String> find(Lms lms, CourseLink link, String list) {
        var found = new ArrayList<String>();
        Stream.of(Lti.LINE_ITEM_SCOPE, Lti.LINE_ITEM_READ_SCOPE)
                .filter(link.scopes()::contains)
                .findFirst()
                .ifPresent(scope -> services.readPages(
                        lms,
                        scope,
                        list,
                        LIST,
                        page -> page.valueStream()
                                .filter(item ->
                                        Json.texts(item.path("resourceLinkId")).contains(link.resourceLink())
                                                || Json.texts(item.path("tag")).contains(tag(link)))
                                .forEach(item -> Json.text(item.path("id")).ifPresent(found::add))));
        return found.stream().findFirst();
    }

    /** It names no link, because Canvas refuses a column for a module's link. */
    private Optional<String> create(Lms lms, CourseLink link, String list) {
        ObjectNode item = JsonMapper.shared()
                .createObjectNode()
                .put("label", link.title())
                .put("scoreMaximum", Lti.SCORE_MAXIMUM)
                .put("resourceId", link.lessonId())
                .put("tag", tag(link));
        return Json.text(
                services.post(lms, Lti.LINE_ITEM_SCOPE, list, ITEM, item).path("id"));
    }

    /** By which a column is found again, if the answer to making it was lost. */
    private static String tag(CourseLink link) {
        return "pinion-" + Tokens.hash(link.resourceLink()).substring(0, 16);
    }
}
