package dev.pinion.connect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.connect.RemoteFailure.Kind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpRequest;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.client.ClientHttpRequestExecution;
import org.springframework.http.client.ClientHttpRequestFactory;
import org.springframework.http.client.ClientHttpResponse;
import org.springframework.http.client.InterceptingClientHttpRequestFactory;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/**
 * The only way out of the server. Each call has a limit on its whole time and on the size of its answer, follows no
 * redirect, and throws {@link RemoteFailure} unless it succeeds. The caller decides which addresses may be called.
 */
@Component
public class RemoteCalls implements DisposableBean {
    private static final int MAX_MEGABYTES = 4;

    /** A success. Its JSON is a missing node if it has none. */
    public record Reply(HttpHeaders headers, JsonNode json) {}

    private record BufferedResponse(HttpStatusCode status, HttpHeaders headers, InputStream body)
            implements ClientHttpResponse {
        @Override
        public HttpStatusCode getStatusCode() {
            return status;
        }

        @Override
        public String getStatusText() {
            return "";
        }

        @Override
        public HttpHeaders getHeaders() {
            return headers;
        }

        @Override
        public InputStream getBody() {
            return body;
        }

        @Override
        public void close() {}
    }

    private final PublicUrl site;
    private final Duration timeLimit;

    /** Made at the first call, since most sites never make one. */
    private @Nullable HttpClient http;

    RemoteCalls(PublicUrl site, @Value("${pinion.remote-millis:10000}") long millis) {
        this.site = site;
        timeLimit = Duration.ofMillis(millis);
    }

    public synchronized ClientHttpRequestFactory requests() {
        if (http == null) {
            http = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .connectTimeout(timeLimit)
                    .build();
        }
        var factory = new JdkClientHttpRequestFactory(http);
        factory.setReadTimeout(timeLimit);
        return new InterceptingClientHttpRequestFactory(factory, List.of(this::limited));
    }

    public Reply call(HttpMethod method, String address, Consumer<HttpHeaders> headers, String body) {
        URI target = WebAddresses.parse(address)
                .orElseThrow(() -> new RemoteFailure(Kind.REFUSED, "Pinion was given an address that it cannot read."));
        try {
            var request = requests().createRequest(target, method);
            request.getHeaders().setAccept(List.of(MediaType.APPLICATION_JSON));
            headers.accept(request.getHeaders());
            request.getBody().write(body.getBytes(UTF_8));
            try (ClientHttpResponse response = request.execute()) {
                return new Reply(
                        response.getHeaders(), Json.parse(response.getBody().readAllBytes()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Both bodies are in memory", e);
        }
    }

    @Override
    public synchronized void destroy() {
        if (http != null) {
            http.shutdownNow();
        }
    }

    private ClientHttpResponse limited(HttpRequest request, byte[] sent, ClientHttpRequestExecution execution) {
        String host = request.getURI().getAuthority();
        if (!site.isSafe(request.getURI())) {
            throw new RemoteFailure(Kind.REFUSED, "Pinion calls " + host + " only over HTTPS.");
        }
        request.getHeaders().set(HttpHeaders.USER_AGENT, "Pinion");
        long began = System.nanoTime();
        // The body is closed first, or closing the response would read all the rest of it.
        try (ClientHttpResponse response = execution.execute(request, sent);
                InputStream stream = response.getBody()) {
            byte[] body = stream.readNBytes((MAX_MEGABYTES << 20) + 1);
            if (body.length > MAX_MEGABYTES << 20) {
                throw new RemoteFailure(Kind.PASSING, host + " sent more than " + MAX_MEGABYTES + " MB in one answer.");
            }
            if (!response.getStatusCode().is2xxSuccessful()) {
                throw RemoteFailure.answered(host, response.getStatusCode().value(), body);
            }
            return new BufferedResponse(
                    response.getStatusCode(), response.getHeaders(), new ByteArrayInputStream(body));
        } catch (IOException e) {
            boolean late = e instanceof HttpTimeoutException || System.nanoTime() - began >= timeLimit.toNanos();
            throw late ? RemoteFailure.timedOut(host) : new RemoteFailure(Kind.UNAVAILABLE, host + unreachable(e));
        } catch (IllegalArgumentException badHeader) {
            throw new RemoteFailure(Kind.REFUSED, "The token for " + host + " has characters that cannot be sent.");
        }
    }

    private static String unreachable(IOException failure) {
        if (failure instanceof SSLException) {
            return " has a certificate that this server does not trust, or does not speak HTTPS.";
        }
        return NestedExceptionUtils.getMostSpecificCause(failure) instanceof UnresolvedAddressException
                ? " is not a name that this server can look up."
                : " could not be reached, or broke off.";
    }
}
