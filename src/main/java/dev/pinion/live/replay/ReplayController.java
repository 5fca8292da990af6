package dev.pinion.live.replay;

import dev.pinion.account.Account;
import dev.pinion.account.Role;
import dev.pinion.account.SignedIn;
import dev.pinion.live.protocol.Message;
import dev.pinion.progress.AttemptLookup;
import dev.pinion.refusal.RefusedException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.Principal;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** Serves replays. Each is simulated on the thread of its request, so no live run waits for it. */
@RestController
class ReplayController {
    private record Answer(HttpStatus status, Object body) {
        static Answer refusal(HttpStatus status, String message) {
            return new Answer(status, new Message.Closed(message));
        }

        void writeTo(HttpServletResponse response) throws IOException {
            response.setStatus(status.value());
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            response.getOutputStream().write(JsonMapper.shared().writeValueAsBytes(body));
        }
    }

    /** At least two, so that one long replay holds up no other. */
    private static final int TURNS = Math.max(2, Runtime.getRuntime().availableProcessors() / 4);

    /** Apart, since anyone can be two guests, and students should not keep their teacher waiting. */
    private final ReplayQueue guests = new ReplayQueue(TURNS);

    private final ReplayQueue students = new ReplayQueue(TURNS);
    private final ReplayQueue staff = new ReplayQueue(TURNS);
    private final AttemptLookup archive;

    ReplayController(AttemptLookup archive) {
        this.archive = archive;
    }

    @GetMapping("/replays/{id}")
    void replay(@PathVariable long id, Principal principal, HttpServletResponse response) throws IOException {
        Account viewer = SignedIn.account(principal).orElseThrow();
        ReplayQueue queue = viewer.guest() ? guests : viewer.role() == Role.STUDENT ? students : staff;
        try (ReplayQueue.Place place = queue.join(viewer.id())) {
            place.inTurn(() -> build(viewer, id)).writeTo(response);
        } catch (RefusedException busy) {
            Answer.refusal(HttpStatus.SERVICE_UNAVAILABLE, busy.getMessage()).writeTo(response);
        }
    }

    private Answer build(Account viewer, long id) {
        try {
            return archive.find(viewer, id)
                    .map(attempt -> new Answer(HttpStatus.OK, ReplayBuilder.of(attempt)))
                    .orElseGet(() -> Answer.refusal(
                            HttpStatus.NOT_FOUND, "This attempt is no longer kept, or is not yours to see."));
        } catch (RefusedException unplayable) {
            return Answer.refusal(HttpStatus.CONFLICT, "It cannot be replayed. " + unplayable.getMessage());
        }
    }
}
