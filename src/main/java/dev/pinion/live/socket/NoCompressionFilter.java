package dev.pinion.live.socket;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Set;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.socket.WebSocketHttpHeaders;

/**
 * Hides a browser's offer to compress a run's or a page's socket, which Tomcat cannot be told to decline. Frames are a few changed
 * floats, so deflating them gains little, and it costs each socket a compressor's memory.
 */
@Component
class NoCompressionFilter extends OncePerRequestFilter {
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !Set.of(RunEndpoint.PATH, PageEndpoint.PATH).contains(request.getServletPath());
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        var withoutOffer = new HttpServletRequestWrapper(request) {
            @Override
            public Enumeration<String> getHeaders(String name) {
                return name.equalsIgnoreCase(WebSocketHttpHeaders.SEC_WEBSOCKET_EXTENSIONS)
                        ? Collections.emptyEnumeration()
                        : super.getHeaders(name);
            }
        };
        chain.doFilter(withoutOffer, response);
    }
}
