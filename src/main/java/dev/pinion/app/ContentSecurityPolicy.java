package dev.pinion.app;

import com.vaadin.flow.server.communication.IndexHtmlResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.UUID;
import org.springframework.security.web.header.HeaderWriter;

/** Writes each page's policy with a nonce of its own, which Spring Security's fixed policy cannot have. */
final class ContentSecurityPolicy implements HeaderWriter {
    private static final String NONCE = ContentSecurityPolicy.class.getName() + ".nonce";

    /**
     * Only this site's files and the document's own scripts run, so markup that slipped past the sanitiser could run
     * nothing. Vaadin needs {@code unsafe-eval} for what the server sends it to run, and its components and KaTeX need
     * inline styles. A lesson may show an image from anywhere.
     */
    private static final String POLICY = """
            default-src 'self'; script-src 'self' 'unsafe-eval' 'nonce-%s'; style-src 'self' 'unsafe-inline'; \
            img-src 'self' data: https: http:; font-src 'self' data:; object-src 'none'; base-uri 'self'; \
            form-action 'self'; frame-ancestors 'none'""";

    /** An LMS may be at any of a school's addresses, and these pages' forms lead to it. */
    static final String FOR_FRAMED_PAGES = "default-src 'self'; object-src 'none'; base-uri 'none'";

    /**
     * The frame in which playgrounds run has no origin, and can load nothing at all. Its worker inherits this policy, and
     * gets its scripts as blobs.
     */
    static final String FOR_SANDBOX = """
            sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:; \
            style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'""";

    /** Lets the document's own scripts past the policy. */
    static void addNonces(IndexHtmlResponse document) {
        String nonce = String.valueOf(document.getVaadinRequest().getAttribute(NONCE));
        document.getDocument().getElementsByTag("script").attr("nonce", nonce);
    }

    @Override
    public void writeHeaders(HttpServletRequest request, HttpServletResponse response) {
        // It means nothing on a script or a font, and a first visit fetches some fifty of those.
        if (!StaticFiles.include(request)) {
            String nonce = UUID.randomUUID().toString();
            request.setAttribute(NONCE, nonce);
            response.setHeader("Content-Security-Policy", POLICY.formatted(nonce));
        }
    }
}
