package dev.pinion.ui;

import static java.util.stream.Collectors.joining;

import com.vaadin.flow.server.VaadinServletRequest;
import dev.pinion.account.Account;
import dev.pinion.account.SignIns;
import dev.pinion.progress.GuestWork;
import dev.pinion.progress.GuestWorks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * The guests who left work in this browser, and whose place a member or another guest has taken. A second cookie holds
 * their tokens, so their work can be reached from this browser and no other.
 */
@Component
public class WaitingGuests {
    private static final String NAME = "pinion-guests";
    private static final String SEPARATOR = ".";

    /** A cookie has room for 4 KB, which is about twice as many. */
    private static final int MAX_GUESTS = 40;

    private final SignIns signIns;
    private final GuestWorks works;

    WaitingGuests(SignIns signIns, GuestWorks works) {
        this.signIns = signIns;
        this.works = works;
    }

    /** All the guests' work in the current browser, with that of a guest who is using it now. The latest is first. */
    public List<GuestWork> work() {
        return work(Cookies.current());
    }

    /** Whether any of that work may be the member's, and they have not yet said that it is not. */
    public boolean mayBelongTo(Cookies browser, Account member) {
        return work(browser).stream().anyMatch(work -> !works.declined(member, work));
    }

    private List<GuestWork> work(Cookies browser) {
        return Stream.concat(browser.read(AccountCookie.NAME).stream(), tokens(browser))
                .flatMap(token -> guest(token).stream())
                .distinct()
                .flatMap(guest -> works.of(guest).stream())
                .sorted(Comparator.comparing(GuestWork::lastActive).reversed())
                .toList();
    }

    /** The guest who last had the browser, unless their work has gone to an account. */
    Optional<Account> last() {
        return tokens(Cookies.current()).findFirst().flatMap(this::guest);
    }

    /** False in a navigation that the server pushes, which has no cookies to read. */
    boolean any() {
        return VaadinServletRequest.getCurrent() != null && !work().isEmpty();
    }

    /** The guest is kept even with no work yet, because a run that is under way is stored as its page closes. */
    void add(Cookies browser, String token) {
        Optional<Account> added = guest(token);
        Stream<String> others = tokens(browser)
                .filter(other -> guest(other)
                        .filter(guest -> !added.equals(Optional.of(guest)))
                        .flatMap(works::of)
                        .isPresent());
        browser.write(
                NAME,
                Stream.concat(Stream.of(token), others).limit(MAX_GUESTS).collect(joining(SEPARATOR)),
                Cookies.AS_LONG_AS_BROWSERS_ALLOW);
    }

    private Optional<Account> guest(String token) {
        return signIns.find(token).filter(Account::guest);
    }

    private static Stream<String> tokens(Cookies browser) {
        return browser.read(NAME).stream()
                .flatMap(Pattern.compile(Pattern.quote(SEPARATOR))::splitAsStream)
                .limit(MAX_GUESTS);
    }
}
