package dev.pinion.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.classroom.People;
import dev.pinion.refusal.RefusedException;
import dev.pinion.storage.BackupWriter;
import dev.pinion.storage.Database;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.sql.SQLException;
import java.time.Clock;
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
class CliController {
    static final String FOLDER = "control/";
    static final String RESET_PASSWORD = FOLDER + "reset-password";
    static final String BACKUP = FOLDER + "backup";
    static final String TOKEN_HEADER = "Pinion-Token";

    private static final String REFUSED = "The server refused the token.";

    private final String token = UUID.randomUUID().toString();
    private final People people;
    private final Database database;
    private final Clock clock;

    CliController(People people, Database database, Clock clock) {
        this.people = people;
        this.database = database;
        this.clock = clock;
    }

    String token() {
        return token;
    }

    @PostMapping(path = "/" + RESET_PASSWORD, produces = "text/plain;charset=UTF-8")
    ResponseEntity<String> resetPassword(@RequestParam String username, HttpServletRequest request) throws IOException {
        if (!allows(request)) {
            return ResponseEntity.status(HttpStatus.FORBIDDEN).body(REFUSED);
        }
        try {
            return ResponseEntity.ok(people.recover(username).password());
        } catch (RefusedException e) {
            return ResponseEntity.status(HttpStatus.NOT_FOUND).body(e.getMessage());
        }
    }

    /** A failure midway leaves the backup without its last line, which the caller looks for. */
    @PostMapping("/" + BACKUP)
    void backUp(HttpServletRequest request, HttpServletResponse response) throws IOException, SQLException {
        if (!allows(request)) {
            response.setStatus(HttpStatus.FORBIDDEN.value());
            response.getOutputStream().print(REFUSED);
            return;
        }
        response.setContentType("application/gzip");
        BackupWriter.write(database, clock.instant(), response.getOutputStream());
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
