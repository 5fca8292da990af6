package dev.pinion.connect.lti;

import dev.pinion.connect.Connection;
import dev.pinion.connect.WebAddresses;
import java.util.List;
import java.util.stream.Stream;

/** An LMS that Pinion is registered with. The audience is what its token service wants to be called. */
public record Lms(Connection connection, String authUrl, String tokenUrl, String tokenAudience, String keySetUrl) {
    public long id() {
        return connection.id();
    }

    public String name() {
        return connection.name();
    }

    /** The origins of its own addresses, which an admin approves along with it. */
    public List<String> origins() {
        return Stream.of(authUrl, tokenUrl, keySetUrl)
                .flatMap(address -> WebAddresses.origin(address).stream())
                .distinct()
                .toList();
    }
}
