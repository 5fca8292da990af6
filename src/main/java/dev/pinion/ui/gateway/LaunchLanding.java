package dev.pinion.ui.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.account.Device;
import dev.pinion.catalog.Catalog;
import dev.pinion.connect.course.CourseLaunches;
import dev.pinion.connect.lti.CourseRole;
import dev.pinion.connect.lti.Launch;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.Cookies;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriUtils;

/** Signs in the browser that a launch belongs to, and takes it to the lesson. A teacher comes to see how the class is doing. */
@Component
class LaunchLanding {
    private final CourseLaunches launches;
    private final Catalog catalog;
    private final OutsideSignIn signIn;

    LaunchLanding(CourseLaunches launches, Catalog catalog, OutsideSignIn signIn) {
        this.launches = launches;
        this.catalog = catalog;
        this.signIn = signIn;
    }

    ResponseEntity<String> land(Cookies browser, Launch launch) {
        Optional<String> lessonId = launch.link().lessonId();
        if (lessonId.isPresent() && catalog.find(lessonId.get()).isEmpty()) {
            throw new RefusedException("The lesson that this link leads to is no longer published.");
        }
        CourseLaunches.Entered entered = launches.enter(launch);
        Optional<String> lesson = lessonId.map(id -> UriUtils.encode(id, UTF_8));
        String next = entered.classId()
                .filter(id -> launch.role() == CourseRole.TEACHER)
                .map(id -> "/classes/" + id + "/progress"
                        + lesson.map(chosen -> "?lesson=" + chosen).orElse(""))
                .orElseGet(() -> lesson.map(chosen -> "/lessons/" + chosen).orElse("/"));
        return signIn.complete(
                browser,
                entered.account(),
                Device.SHARED,
                next,
                address -> whyNoScore(launch, entered)
                        .map(why -> new PlainPage("No score goes back from this link")
                                .say(why)
                                .link("Continue", address)
                                .answer(HttpStatus.OK))
                        .orElseGet(() -> PlainPage.redirect(address)));
    }

    /** Nobody should find that out after doing the work. */
    private static Optional<String> whyNoScore(Launch launch, CourseLaunches.Entered entered) {
        if (entered.classId().isEmpty()) {
            return Optional.of(
                    "The course does not have you as a student or a teacher. You can try the lesson all the same.");
        }
        return launch.grades()
                .flatMap(Launch.Grades::lineItemUrl)
                .filter(column -> launch.link().lessonId().isEmpty())
                .map(column ->
                        "It is graded, but names no lesson. A teacher should edit it in the course, and pick one.");
    }
}
