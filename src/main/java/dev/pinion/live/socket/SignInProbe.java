package dev.pinion.live.socket;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** A browser does not tell a page why its socket was refused. Signed out, this answers 401 as the handshake did. */
@RestController
class SignInProbe {
    @GetMapping("/live/signed-in")
    void signedIn() {}
}
