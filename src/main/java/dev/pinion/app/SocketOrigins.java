package dev.pinion.app;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.WebUtils;

/**
 * Refuses a socket that another site's page opens. A browser would send the cookies along, from a neighbouring subdomain
 * or port at least, and would let that page read the answers.
 */
final class SocketOrigins extends OncePerRequestFilter {
    private static final Logger LOG = LoggerFactory.getLogger(SocketOrigins.class);

    /** Where WebSockets are blocked, Vaadin falls back to plain requests here. */
    private static final String PUSH = "/VAADIN/push";

    private final AtomicBoolean explained = new AtomicBoolean();

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getHeader(HttpHeaders.UPGRADE) == null
                && !request.getRequestURI().startsWith(PUSH);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (fromThisSite(request)) {
            chain.doFilter(request, response);
            return;
        }
        if (!explained.getAndSet(true)) {
            LOG.warn(
                    "Refused a socket from a page of {}, because this site was reached as {}://{}:{}. If {} is your"
                            + " proxy, name it with --proxy and have it send X-Forwarded-Proto, -Host and -Port.",
                    request.getHeader(HttpHeaders.ORIGIN),
                    request.getScheme(),
                    request.getServerName(),
                    request.getServerPort(),
                    request.getRemoteAddr());
        }
        response.setStatus(HttpStatus.FORBIDDEN.value());
    }

    /** True without an Origin header too: then it is no other site's page that asks. */
    private static boolean fromThisSite(HttpServletRequest request) {
        try {
            return WebUtils.isSameOrigin(new ServletServerHttpRequest(request));
        } catch (IllegalArgumentException | IllegalStateException malformed) {
            return false;
        }
    }
}
