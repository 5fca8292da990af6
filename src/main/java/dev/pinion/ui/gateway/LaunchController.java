package dev.pinion.ui.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.account.Device;
import dev.pinion.account.throttle.Caller;
import dev.pinion.account.throttle.Throttle;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.connect.Departure;
import dev.pinion.connect.course.CourseLaunches;
import dev.pinion.connect.lti.CourseRole;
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
import org.springframework.web.util.UriUtils;

/**
 * Takes a browser through an LTI launch. A lesson runs only in a window of its own, where no cookie is a third party's. An
 * LMS's hints work once, so a launch in a frame moves to a new tab before it goes back to the LMS, and not after.
 */
@RestController
class LaunchController {
    private static final String ENTER = "/lti/enter";
    private static final String OWN_WINDOW = "own_window";
    private static final String DESTINATION = "Sec-Fetch-Dest";

    private final LaunchFlow flow;
    private final CourseLaunches launches;
    private final Catalog catalog;
    private final Throttle throttle;
    private final OutsideSignIn signIn;

    LaunchController(
            LaunchFlow flow, CourseLaunches launches, Catalog catalog, Throttle throttle, OutsideSignIn signIn) {
        this.flow = flow;
        this.launches = launches;
        this.catalog = catalog;
        this.throttle = throttle;
        this.signIn = signIn;
    }

    @RequestMapping(
            path = Lti.LOGIN,
            method = {RequestMethod.GET, RequestMethod.POST})
    ResponseEntity<String> login(
            @RequestParam Map<String, String> parameters, HttpServletRequest request, HttpServletResponse response) {
        LaunchFlow.Login login = flow.login(parameters);
        boolean toLesson =
                Lti.lessonIn(parameters.getOrDefault("target_link_uri", "")).isPresent();
        if (toLesson && !parameters.containsKey(OWN_WINDOW) && (inFrame(request) || mayBeInFrame(request))) {
            return offerWindow(login.parameters());
        }
        throttle.admitOutsideSignIn(Caller.at(request.getRemoteAddr(), ""));
        Departure departure = flow.depart(login);
        if (!inFrame(request)) {
            new Cookies(request, response).remember(departure, LaunchFlow.LIFETIME);
        }
        return ResponseEntity.status(HttpStatus.FOUND)
                .header(HttpHeaders.LOCATION, departure.address())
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
        var browser = new Cookies(request, response);
        if (inFrame(request)) {
            return offerWindow(arrival.login());
        }
        if (!arrival.begunWith(browser.takeBrowserSecret(arrival.state()))) {
            if (mayBeInFrame(request)
                    && Lti.lessonIn(arrival.login().getOrDefault("target_link_uri", ""))
                            .isEmpty()) {
                return windowPage(arrival.login()).answer(HttpStatus.FORBIDDEN);
            }
            throw new RefusedException(
                    "This launch was begun in another browser, or this one refuses all cookies from Pinion.");
        }
        CourseLaunches.Entered entered = launches.enter(arrival.launch());
        return signIn.complete(browser, entered.account(), Device.SHARED, destination(arrival.launch(), entered));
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

    /** A teacher comes to see how the class is doing. */
    private String destination(Launch launch, CourseLaunches.Entered entered) {
        Optional<String> lessonId = launch.link().lessonId();
        if (lessonId.isPresent() && catalog.find(lessonId.get()).isEmpty()) {
            throw new RefusedException("The lesson that this link leads to is no longer published.");
        }
        Optional<String> lesson = lessonId.map(id -> UriUtils.encode(id, UTF_8));
        return entered.classId()
                .filter(id -> launch.role() == CourseRole.TEACHER)
                .map(id -> "/classes/" + id + "/progress"
                        + lesson.map(chosen -> "?lesson=" + chosen).orElse(""))
                .orElseGet(() -> lesson.map(chosen -> "/lessons/" + chosen).orElse("/"));
    }

    private ResponseEntity<String> offerWindow(Map<String, String> login) {
        return windowPage(login).onLoad("continue-unless-framed").answer(HttpStatus.OK);
    }

    private PlainPage windowPage(Map<String, String> login) {
        Optional<Lesson> lesson = Lti.lessonIn(login.getOrDefault("target_link_uri", ""))
                .flatMap(catalog::find)
                .map(Revision::lesson);
        var page = new PlainPage(lesson.map(Lesson::title).orElse("Pinion"));
        lesson.map(Lesson::summary).filter(summary -> !summary.isEmpty()).ifPresent(page::say);
        var fields = new LinkedHashMap<>(login);
        fields.put(OWN_WINDOW, "");
        Element form = page.form(Lti.LOGIN, fields).attr("target", "_blank");
        PlainPage.button(form, "Open in a new tab");
        return page.say("If the tab shows an error, or you have closed it, reload this page first.");
    }

    private static boolean inFrame(HttpServletRequest request) {
        return Set.of("iframe", "frame", "embed", "object").contains(String.valueOf(request.getHeader(DESTINATION)));
    }

    /** Over plain HTTP a browser does not say, and only a script on the page can tell. */
    private static boolean mayBeInFrame(HttpServletRequest request) {
        return request.getHeader(DESTINATION) == null && request.getHeader("Upgrade-Insecure-Requests") != null;
    }
}
