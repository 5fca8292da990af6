package dev.pinion.account;

import java.security.Principal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.AbstractAuthenticationToken;
import org.springframework.security.core.authority.AuthorityUtils;

/** The principal of a request or a WebSocket whose browser has an account, be it a guest's. */
public final class SignedIn extends AbstractAuthenticationToken {
    private final Account account;
    private final String token;

    public SignedIn(Account account, String token) {
        super(AuthorityUtils.createAuthorityList("ROLE_" + account.role().name()));
        this.account = account;
        this.token = token;
        setAuthenticated(true);
    }

    /** The acting account, given {@code request.getUserPrincipal()} or {@code socket.getPrincipal()}. */
    public static Optional<Account> account(@Nullable Principal principal) {
        return principal instanceof SignedIn signedIn ? Optional.of(signedIn.account) : Optional.empty();
    }

    @Override
    public Account getPrincipal() {
        return account;
    }

    @Override
    public String getCredentials() {
        return token;
    }

    @Override
    public String getName() {
        return Long.toString(account.id());
    }
}
