package dev.pinion.ui.gateway;

import dev.pinion.connect.lti.DeepLinks;
import dev.pinion.lesson.Lesson;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.Elements;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The list from which a teacher picks lessons, inside the LMS's own dialog. */
@RestController
class PickController {
    private static final String PICK = "/lti/pick";

    private final DeepLinks deepLinks;

    PickController(DeepLinks deepLinks) {
        this.deepLinks = deepLinks;
    }

    static ResponseEntity<String> picker(DeepLinks.Offer offer) {
        var page = new PlainPage(offer.several() ? "Choose lessons" : "Choose a lesson");
        page.say(
                offer.lessons().isEmpty()
                        ? "No lesson is published yet."
                        : "Students open it from the course with no password, and their scores come back to it.");
        Element form = page.form(PICK, Map.of("ticket", offer.token())).addClass("gateway-lessons");
        for (Lesson lesson : offer.lessons()) {
            Element label = form.appendElement("label");
            label.appendElement("input")
                    .attr("type", offer.several() ? "checkbox" : "radio")
                    .attr("name", "lesson")
                    .val(lesson.id());
            label.appendElement("strong").text(lesson.title());
            String minutes =
                    lesson.minutes().isPresent() ? " · " + lesson.minutes().getAsInt() + " min" : "";
            label.appendElement("span")
                    .addClass("note")
                    .text((lesson.summary() + " "
                                    + Elements.count(lesson.steps().size(), "step") + minutes)
                            .strip());
        }
        Element buttons = form.appendElement("div").addClass("actions");
        PlainPage.button(buttons, "Add to the course").attr("data-needs-choice", true);
        PlainPage.button(buttons, "Cancel").attr("name", "cancel").addClass("quiet");
        return page.answer(HttpStatus.OK);
    }

    @PostMapping(PICK)
    ResponseEntity<String> pick(@RequestParam MultiValueMap<String, String> form) {
        List<String> lessons = form.containsKey("cancel") ? List.of() : form.getOrDefault("lesson", List.of());
        DeepLinks.Answer answer = deepLinks.choose(String.valueOf(form.getFirst("ticket")), lessons);
        var page = new PlainPage("Back to your course").onLoad("submit");
        PlainPage.button(page.form(answer.returnUrl(), Map.of("JWT", answer.message())), "Continue");
        return page.answer(HttpStatus.OK);
    }

    @ExceptionHandler(RefusedException.class)
    ResponseEntity<String> refuse(RefusedException refused) {
        return new PlainPage("Nothing was added").say(refused.getMessage()).answer(HttpStatus.FORBIDDEN);
    }
}
