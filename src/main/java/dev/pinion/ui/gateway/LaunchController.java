package dev.pinion.ui.gateway;

import dev.pinion.account.throttle.Caller;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.connect.AuthRedirect;
import dev.pinion.connect.lti.Launch;
import dev.pinion.connect.lti.LaunchFlow;
import dev.pinion.connect.lti.Lti;
import dev.pinion.lesson.Lesson;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.Cookies;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/**
 * Takes a browser through an LTI launch. A lesson runs only in a window of its own, where no cookie is a third party's. An
 * LMS's hints work once, so a framed login that names a lesson moves to a new tab before it goes back to the LMS. Any other
 * may be a request to pick one, and has to stay in the frame until its token says.
 */
@RestController
class LaunchController {
    private static final String ENTER = "/lti/enter";
    private static final String OWN_WINDOW = "own_window";
    private static final String DESTINATION = "Sec-Fetch-Dest";

    private final LaunchFlow flow;
    private final LaunchLanding landing;
    private final Catalog catalog;
    private final Throttle throttle;

    LaunchController(LaunchFlow flow, LaunchLanding landing, Catalog catalog, Throttle throttle) {
        this.flow = flow;
        this.landing = landing;
        this.catalog = catalog;
        this.throttle = throttle;
    }

    @RequestMapping(
            path = Lti.LOGIN,
            method = {RequestMethod.GET, RequestMethod.POST})
    ResponseEntity<String> login(
            @RequestParam Map<String, String> parameters, HttpServletRequest request, HttpServletResponse response) {
        LaunchFlow.Login login = flow.login(parameters);
        if (lessonIn(parameters).isPresent()
                && !parameters.containsKey(OWN_WINDOW)
                && (inFrame(request) || mayBeInFrame(request))) {
            return loginAgain(login.parameters())
                    .onLoad("continue-unless-framed")
                    .answer(HttpStatus.OK);
        }
        throttle.admitOutsideSignIn(Caller.at(request.getRemoteAddr(), ""));
        AuthRedirect redirect = flow.redirectToLms(login);
        var browser = new Cookies(request, response);
        if (inFrame(request)) {
            browser.rememberInFrame(redirect, LaunchFlow.LIFETIME);
        } else {
            browser.remember(redirect, LaunchFlow.LIFETIME);
        }
        return ResponseEntity.status(HttpStatus.FOUND)
                .header(HttpHeaders.LOCATION, redirect.address())
                .build();
    }

    @PostMapping(Lti.LAUNCH)
    ResponseEntity<String> launch(@RequestParam Map<String, String> post) {
        return switch (flow.receive(post)) {
            case LaunchFlow.Received.LinkOpened opened -> PlainPage.redirect(ENTER + "?ticket=" + opened.token());
            case LaunchFlow.Received.PickRequested pick -> PickController.picker(pick.offer());
        };
    }

    @GetMapping(ENTER)
    ResponseEntity<String> enter(
            @RequestParam(defaultValue = "") String ticket, HttpServletRequest request, HttpServletResponse response) {
        LaunchFlow.Arrival arrival = flow.arrive(ticket);
        Launch launch = arrival.launch();
        var browser = new Cookies(request, response);
        if (arrival.begunWith(browser.takeBrowserSecret(arrival.state()))) {
            return inFrame(request)
                    ? offerTab(launch.link().lessonId(), ENTER, Map.of("ticket", flow.handOver(launch)))
                            .answer(HttpStatus.OK)
                    : landing.land(browser, launch);
        }
        // A frame that could keep no cookie can only begin again, which works where the LMS's hints do.
        if (inFrame(request)
                || (mayBeInFrame(request) && lessonIn(arrival.login()).isEmpty())) {
            return loginAgain(arrival.login()).answer(HttpStatus.OK);
        }
        throw new RefusedException(
                "This launch was begun in another browser, or this one refuses all cookies from Pinion.");
    }

    /** Only from Pinion's own frame, or anyone could have another's browser post their ticket. */
    @PostMapping(ENTER)
    ResponseEntity<String> takeOver(
            @RequestParam(defaultValue = "") String ticket, HttpServletRequest request, HttpServletResponse response) {
        if (!"same-origin".equals(request.getHeader("Sec-Fetch-Site"))) {
            throw new RefusedException("This launch was begun in another browser.");
        }
        return landing.land(new Cookies(request, response), flow.takeOver(ticket));
    }

    /** A link's address may be copied out of the LMS, or the tool may be set up there for LTI 1.1. */
    @RequestMapping("/lti/**")
    ResponseEntity<String> other() {
        throw new RefusedException("This address opens only from an LMS, by an LTI 1.3 launch.");
    }

    @ExceptionHandler(RefusedException.class)
    ResponseEntity<String> refuse(RefusedException refused) {
        return new PlainPage("Pinion could not open this link")
                .say(refused.getMessage())
                .say(
                        "Go back to your course, and open the link again. If this page comes back, show it to your teacher.")
                .answer(HttpStatus.FORBIDDEN);
    }

    private PlainPage loginAgain(Map<String, String> login) {
        var fields = new LinkedHashMap<>(login);
        fields.put(OWN_WINDOW, "");
        return offerTab(lessonIn(login), Lti.LOGIN, fields);
    }

    private PlainPage offerTab(Optional<String> lessonId, String action, Map<String, String> fields) {
        Optional<Lesson> lesson = lessonId.flatMap(catalog::find).map(Revision::lesson);
        var page = new PlainPage(lesson.map(Lesson::title).orElse("Pinion"));
        lesson.map(Lesson::summary).filter(summary -> !summary.isEmpty()).ifPresent(page::say);
        Element form = page.form(action, fields).attr("target", "_blank");
        PlainPage.button(form, "Open in a new tab").attr("data-once", true);
        return page.say("If the tab shows an error, or you have closed it, reload this page first.");
    }

    private static Optional<String> lessonIn(Map<String, String> login) {
        return Lti.lessonIn(login.getOrDefault("target_link_uri", ""));
    }

    private static boolean inFrame(HttpServletRequest request) {
        return Set.of("iframe", "frame", "embed", "object").contains(String.valueOf(request.getHeader(DESTINATION)));
    }

    /** Over plain HTTP a browser does not say, and only a script on the page can tell. */
    private static boolean mayBeInFrame(HttpServletRequest request) {
        return request.getHeader(DESTINATION) == null && request.getHeader("Upgrade-Insecure-Requests") != null;
    }
}
