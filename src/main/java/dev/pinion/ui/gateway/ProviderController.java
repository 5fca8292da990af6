package dev.pinion.ui.gateway;

import dev.pinion.connect.WebAddresses;
import dev.pinion.connect.oidc.ProviderSignIn;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.AccountCookie;
import dev.pinion.ui.AccountPages;
import dev.pinion.ui.Cookies;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Where a sign-in provider sends the browser back to. */
@RestController
class ProviderController {
    private final ProviderSignIn providers;
    private final AccountCookie cookie;
    private final OutsideSignIn signIn;

    ProviderController(ProviderSignIn providers, AccountCookie cookie, OutsideSignIn signIn) {
        this.providers = providers;
        this.cookie = cookie;
        this.signIn = signIn;
    }

    @GetMapping(ProviderSignIn.CALLBACK)
    ResponseEntity<String> callback(
            @RequestParam Map<String, String> answer, HttpServletRequest request, HttpServletResponse response) {
        var browser = new Cookies(request, response);
        String secret = browser.takeBrowserSecret(answer.getOrDefault("state", ""));
        return switch (providers.finish(answer, secret, cookie.holder(browser))) {
            // A newcomer may have an account already, and this is the moment to ask.
            case ProviderSignIn.Outcome.SignedIn done ->
                signIn.complete(
                        browser,
                        done.account(),
                        done.device(),
                        done.isNew() ? account(AccountPages.WELCOME, "", done.next()) : done.next());
            case ProviderSignIn.Outcome.Linked linked ->
                PlainPage.redirect("/" + AccountPages.link(AccountPages.SIGN_INS, linked.next()));
            case ProviderSignIn.Outcome.Declined declined ->
                new PlainPage("You were not signed in")
                        .say("It was cancelled, or " + declined.provider() + " does not let this account use Pinion.")
                        .link(
                                "Go back",
                                "/"
                                        + AccountPages.link(
                                                declined.linking() ? AccountPages.SIGN_INS : AccountPages.SIGN_IN,
                                                declined.next()))
                        .answer(HttpStatus.OK);
            case ProviderSignIn.Outcome.AnotherAccount other ->
                PlainPage.redirect(account(AccountPages.COMBINE, other.token(), other.next()));
        };
    }

    @ExceptionHandler(RefusedException.class)
    ResponseEntity<String> refuse(RefusedException refused) {
        return new PlainPage("That sign-in did not work")
                .say(refused.getMessage())
                .link("Back to signing in", "/" + AccountPages.SIGN_IN)
                .answer(HttpStatus.FORBIDDEN);
    }

    private static String account(String parameter, String value, String next) {
        return "/" + AccountPages.SIGN_INS + "?" + WebAddresses.form(Map.of(parameter, value, AccountPages.NEXT, next));
    }
}
