package dev.pinion.app;

import com.vaadin.flow.server.HandlerHelper.RequestType;
import com.vaadin.flow.shared.ApplicationConstants;
import dev.pinion.account.Account;
import dev.pinion.account.SignIn;
import dev.pinion.account.SignedIn;
import dev.pinion.ui.AccountCookie;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.security.core.context.SecurityContextHolderStrategy;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.web.filter.OncePerRequestFilter;

/** Looks up the account of every request, so that a sign-out or a new role takes effect at the next click. */
final class AccountFilter extends OncePerRequestFilter {
    private static final String OWNER = AccountFilter.class.getName() + ".owner";

    private final AccountCookie cookie;
    private final SecurityContextHolderStrategy security;
    private final boolean guestsAllowed;

    AccountFilter(AccountCookie cookie, SecurityContextHolderStrategy security, boolean guestsAllowed) {
        this.security = security;
        this.cookie = cookie;
        this.guestsAllowed = guestsAllowed;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return StaticFiles.include(request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Account account;
        try {
            account = lookUp(request, response)
                    .filter(found -> guestsAllowed || !found.guest())
                    .orElse(null);
        } catch (DataAccessException e) {
            logger.error("Could not look up an account: " + e.getMostSpecificCause());
            answerUnavailable(response);
            return;
        }
        if (account != null) {
            security.setContext(new SecurityContextImpl(
                    new SignedIn(account, AccountCookie.token(request).orElseThrow())));
        }
        if (reachesViews(request)) {
            keepSessionToOneAccount(request, account);
        }
        chain.doFilter(request, response);
    }

    /**
     * What an open page sends by itself does not keep a sign-in alive. The page reports its user's clicks and keys to
     * {@link InUseController} instead. Only a new page gets the cookie again, since a slow answer to any other request
     * could put back a cookie that has been replaced.
     */
    private Optional<Account> lookUp(HttpServletRequest request, HttpServletResponse response) {
        if (isOfType(request, RequestType.INIT)) {
            return cookie.renew(request, response).map(SignIn::account);
        }
        return request.getServletPath().equals(InUseController.PATH)
                ? cookie.use(request).map(SignIn::account)
                : cookie.read(request);
    }

    /** A page that is open takes this for a lost connection, and says so. */
    private static void answerUnavailable(HttpServletResponse response) throws IOException {
        response.setStatus(HttpServletResponse.SC_SERVICE_UNAVAILABLE);
        response.setContentType("text/plain;charset=UTF-8");
        response.getWriter().println("Pinion cannot reach its database just now. Reload the page in a moment.");
    }

    /** Other requests run alongside the one that makes a guest, and so may still lack the new cookie. */
    private static boolean reachesViews(HttpServletRequest request) {
        return isOfType(request, RequestType.INIT) || isOfType(request, RequestType.UIDL);
    }

    private static boolean isOfType(HttpServletRequest request, RequestType type) {
        return type.getIdentifier().equals(request.getParameter(ApplicationConstants.REQUEST_TYPE_PARAMETER));
    }

    /**
     * A session's open pages were built for one account. When the browser turns up as anyone else the session ends,
     * and those pages reload. This also makes a session id that was planted or stolen worthless by itself.
     */
    private static void keepSessionToOneAccount(HttpServletRequest request, @Nullable Account account) {
        HttpSession session = request.getSession(false);
        Object owner = session == null ? null : session.getAttribute(OWNER);
        if (Objects.equals(owner, account)) {
            return;
        }
        boolean justBecameGuest = owner == null && account != null && account.guest();
        if (session != null && !justBecameGuest) {
            session.invalidate();
        }
        // Only a new page starts a session. A cookie sent late to a closing page would replace that of the next one.
        HttpSession kept = account == null ? null : request.getSession(isOfType(request, RequestType.INIT));
        if (kept != null) {
            kept.setAttribute(OWNER, account);
        }
    }
}
