package dev.pinion.app;

import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Where a page says that somebody is at it. {@link AccountFilter} renews the sign-in, and without one the answer is 401. */
@RestController
class InUseController {
    static final String PATH = "/in-use";

    @GetMapping(PATH)
    @ResponseStatus(HttpStatus.OK)
    void inUse() {}
}
