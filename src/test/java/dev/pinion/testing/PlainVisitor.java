package dev.pinion.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Sends what a browser's tab would send to Vaadin, with no browser: for looking at headers, and for crowds. */
public final class PlainVisitor {
    private static final JsonMapper JSON = new JsonMapper();
    private static final String PUSH = "/VAADIN/push?v-r=push&v-uiId=%d&v-pushId=%s&X-Atmosphere-tracking-id=0"
            + "&X-Atmosphere-Framework=4.0.1&X-Atmosphere-Transport=websocket&X-Atmosphere-TrackMessageSize=true"
            + "&X-atmo-protocol=true";

    private final HttpClient client;
    private final URI site;
    private final Map<String, String> headers;
    private final Map<String, String> cookies = new LinkedHashMap<>();
    private final Map<String, String> cookieHeaders = new LinkedHashMap<>();
    private final List<JsonNode> changes = new ArrayList<>();
    private JsonNode config = JSON.createObjectNode();
    private JsonNode latest = JSON.createObjectNode();

    /** @param headers go with every request, as a proxy's would */
    public PlainVisitor(HttpClient client, String site, Map<String, String> headers) {
        this.client = client;
        this.site = URI.create(site);
        this.headers = headers;
    }

    /** Starts with a cookie, as a browser that has been here before. */
    public PlainVisitor carrying(String name, String value) {
        cookies.put(name, name + "=" + value);
        return this;
    }

    public HttpResponse<String> get(String path) {
        return send(request(path));
    }

    /** Loads a page and has its view built. Returns what the server says to show. */
    public String open(String address) {
        get(address);
        String path = URI.create(address).getRawPath();
        String query = Objects.toString(URI.create(address).getRawQuery(), "");
        config = JSON.readTree(get("/?v-r=init&location=" + URLEncoder.encode(path.substring(1), UTF_8))
                        .body())
                .path("appConfig");
        latest = config.path("uidl");
        changes.clear();
        var where = Map.of("route", path, "query", query, "appShellTitle", "", "historyState", Map.of(), "trigger", "");
        return call(List.of(Map.of("type", "event", "node", 1, "event", "ui-navigate", "data", where)));
    }

    /** Fills in the entries with these labels, and presses the form's button. Returns what changes on the page. */
    public String submit(Map<String, String> entries) {
        var calls = new ArrayList<Map<String, Object>>();
        entries.forEach((label, text) -> calls.add(Map.of(
                "type", "mSync", "node", node("label", label), "feature", 1, "property", "value", "value", text)));
        calls.add(Map.of("type", "event", "node", node("tag", "vaadin-button"), "event", "click", "data", Map.of()));
        return call(calls);
    }

    /** What a tab sends as it closes. */
    public void leave() {
        post(Map.of("rpc", List.of(), "UNLOAD", true));
    }

    public String pushPath() {
        return PUSH.formatted(
                pageId(), config.path("uidl").path("Vaadin-Push-ID").asString());
    }

    /** Opens the socket by which the server knows that the tab is still there, and waits for its greeting. */
    public WebSocket connectPush() {
        var greeted = new CompletableFuture<WebSocket>();
        connect(pushPath(), "http://" + site.getAuthority(), new WebSocket.Listener() {
                    @Override
                    public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
                        greeted.complete(socket);
                        socket.request(1);
                        return null;
                    }
                })
                .join();
        return greeted.orTimeout(1, TimeUnit.MINUTES).join();
    }

    public CompletableFuture<WebSocket> connect(String path, String origin) {
        return connect(path, origin, new WebSocket.Listener() {});
    }

    public CompletableFuture<WebSocket> connect(String path, String origin, WebSocket.Listener listener) {
        WebSocket.Builder socket = client.newWebSocketBuilder().header("Origin", origin);
        allHeaders().forEach(socket::header);
        return socket.buildAsync(URI.create("ws://" + site.getAuthority() + path), listener);
    }

    /** The latest {@code Set-Cookie} header for each cookie, by its name. */
    public Map<String, String> cookieHeaders() {
        return cookieHeaders;
    }

    private String call(List<Map<String, Object>> calls) {
        String answer = post(Map.of("rpc", calls));
        latest = JSON.readTree(answer);
        latest.path("changes").forEach(changes::add);
        return answer;
    }

    private String post(Map<String, Object> content) {
        var message = new HashMap<>(content);
        message.put("csrfToken", config.path("uidl").path("Vaadin-Security-Key").asString());
        message.put("syncId", latest.path("syncId").asInt());
        message.put("clientId", latest.path("clientId").asInt());
        return send(request("/?v-r=uidl&v-uiId=" + pageId())
                        .header("Content-Type", "application/json; charset=UTF-8")
                        .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(message))))
                .body();
    }

    private int pageId() {
        return config.path("v-uiId").asInt();
    }

    /** The newest element with this property. */
    private int node(String key, String value) {
        return changes.reversed().stream()
                .filter(change -> change.path("key").asString("").equals(key)
                        && change.path("value").asString("").equals(value))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing on the page has the " + key + " " + value))
                .path("node")
                .asInt();
    }

    private HttpRequest.Builder request(String path) {
        var request = HttpRequest.newBuilder(site.resolve(path)).version(HttpClient.Version.HTTP_1_1);
        allHeaders().forEach(request::header);
        return request;
    }

    /** Cookies are kept by hand, because Java would hold back a secure one from a proxy's plain connection. */
    private Map<String, String> allHeaders() {
        var all = new HashMap<>(headers);
        if (!cookies.isEmpty()) {
            all.put("Cookie", String.join("; ", cookies.values()));
        }
        return all;
    }

    private HttpResponse<String> send(HttpRequest.Builder request) {
        HttpResponse<String> response = client.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        for (String header : response.headers().allValues("Set-Cookie")) {
            String name = header.substring(0, header.indexOf('='));
            cookieHeaders.put(name, header);
            cookies.put(name, header.split(";", 2)[0]);
        }
        return response;
    }
}
