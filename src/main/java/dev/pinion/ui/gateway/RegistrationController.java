package dev.pinion.ui.gateway;

import dev.pinion.connect.lti.DynamicRegistration;
import dev.pinion.connect.lti.Lti;
import dev.pinion.connect.lti.ToolKeys;
import dev.pinion.refusal.RefusedException;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What an LMS needs to know Pinion: its keys, and the link by which it registers. */
@RestController
class RegistrationController {
    private final ToolKeys keys;
    private final DynamicRegistration registration;

    RegistrationController(ToolKeys keys, DynamicRegistration registration) {
        this.keys = keys;
        this.registration = registration;
    }

    @GetMapping(Lti.KEY_SET)
    ResponseEntity<String> keySet() {
        return ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(keys.published());
    }

    @GetMapping(Lti.REGISTER + "{link}")
    ResponseEntity<String> register(
            @PathVariable String link,
            @RequestParam(name = "openid_configuration", defaultValue = "") String configuration,
            @RequestParam(name = "registration_token", defaultValue = "") String token) {
        registration.register(link, configuration, token);
        return new PlainPage("Pinion is registered")
                .say("Now approve the connection on Pinion’s Connections page, and switch the tool on here.")
                .onLoad("close-registration")
                .answer(HttpStatus.OK);
    }

    @ExceptionHandler(RefusedException.class)
    ResponseEntity<String> refuse(RefusedException refused) {
        return new PlainPage("Pinion is not registered")
                .say(refused.getMessage())
                .answer(HttpStatus.FORBIDDEN);
    }
}
