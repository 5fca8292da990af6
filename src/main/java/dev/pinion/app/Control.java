package dev.pinion.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.school.AccountException;
import dev.pinion.school.People;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/**
 * What the command line may ask of a running server, which holds the database's lock. The caller must be on this
 * machine and know the token, which is new at each start and is found only in the data folder.
 */
@RestController
class Control {
    static final String FOLDER = "control/";
    static final String RESET_PASSWORD = FOLDER + "reset-password";
    static final String TOKEN_HEADER = "Pinion-Token";

    private final String token = UUID.randomUUID().toString();
    private final People people;

    Control(People people) {
        this.people = people;
    }

    String token() {
        return token;
    }

    @PostMapping(path = "/" + RESET_PASSWORD, produces = "text/plain;charset=UTF-8")
    ResponseEntity<String> resetPassword(@RequestParam String username, HttpServletRequest request) throws IOException {
        if (!allows(request)) {
            return ResponseEntity.status(HttpStatus.FORBIDDEN).body("The server refused the token.");
        }
        try {
            return ResponseEntity.ok(people.recover(username).password());
        } catch (AccountException e) {
            return ResponseEntity.status(HttpStatus.NOT_FOUND).body(e.getMessage());
        }
    }

    /** A server bound to one of the machine's outside addresses is called from that address, not from loopback. */
    private boolean allows(HttpServletRequest request) throws IOException {
        String caller = request.getRemoteAddr();
        String offered = String.valueOf(request.getHeader(TOKEN_HEADER));
        return MessageDigest.isEqual(token.getBytes(UTF_8), offered.getBytes(UTF_8))
                && (caller.equals(request.getLocalAddr())
                        || InetAddress.getByName(caller).isLoopbackAddress());
    }
}
