package dev.pinion.app;

import com.vaadin.flow.server.communication.IndexHtmlResponse;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.UUID;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Sets the headers that protect a page, before anything is written. Spring Security adds its own at the last moment,
 * and misses that moment for whatever Vaadin answers.
 */
final class SecurityHeaders extends OncePerRequestFilter {
    private static final String NONCE = SecurityHeaders.class.getName() + ".nonce";

    /**
     * Only this site's files and the document's own scripts run, so markup that slipped past the sanitiser could run
     * nothing. Vaadin needs {@code unsafe-eval} for what the server sends it to run, and its components and KaTeX need
     * inline styles. A lesson may show an image from anywhere.
     */
    private static final String POLICY = """
            default-src 'self'; script-src 'self' 'unsafe-eval' 'nonce-%s'; style-src 'self' 'unsafe-inline'; \
            img-src 'self' data: https: http:; font-src 'self' data:; object-src 'none'; base-uri 'self'; \
            form-action 'self'; frame-ancestors 'none'""";

    /** A year, and not for subdomains: a school's other hosts are not Pinion's to decide for. */
    private static final String HTTPS_ONLY = "max-age=31536000";

    /** Lets the document's own scripts past the policy. */
    static void vouchForScripts(IndexHtmlResponse document) {
        String nonce = String.valueOf(document.getVaadinRequest().getAttribute(NONCE));
        document.getDocument().getElementsByTag("script").attr("nonce", nonce);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        response.setHeader("X-Content-Type-Options", "nosniff");
        // These mean nothing on a script or a font, and a first visit fetches some fifty of those.
        if (!StaticFiles.include(request)) {
            String nonce = UUID.randomUUID().toString();
            request.setAttribute(NONCE, nonce);
            response.setHeader("Content-Security-Policy", POLICY.formatted(nonce));
            response.setHeader("X-Frame-Options", "DENY");
            response.setHeader("Referrer-Policy", "same-origin");
        }
        if (request.isSecure()) {
            response.setHeader("Strict-Transport-Security", HTTPS_ONLY);
        }
        chain.doFilter(request, response);
    }
}
