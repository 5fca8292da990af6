package dev.pinion.connect;

import dev.pinion.refusal.RefusedException;
import java.net.URI;
import java.util.Optional;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The site's address as others reach it: {@code --public-url}, or else this machine's own. */
@Component
public class PublicUrl {
    private final Environment environment;

    PublicUrl(Environment environment) {
        this.environment = environment;
    }

    /** What {@code --public-url} gave, with no slash at the end. */
    public Optional<String> configured() {
        return Optional.ofNullable(environment.getProperty("pinion.public-url"));
    }

    /** What to type into a browser on this machine, with no slash at the end. */
    public String local() {
        String host = environment.getRequiredProperty("server.address");
        String name = host.equals("0.0.0.0") || host.equals("::") ? "localhost" : host;
        boolean bareIpv6 = name.contains(":") && !name.startsWith("[");
        return "http://" + (bareIpv6 ? "[" + name + "]" : name) + ":"
                + environment.getRequiredProperty("local.server.port");
    }

    public String origin() {
        return configured().orElseGet(this::local);
    }

    /** The whole address of a path that starts with a slash. */
    public String of(String path) {
        return origin() + path;
    }

    /**
     * Reads the address of something that a connection will be trusted for. It must be HTTPS, unless it is on this machine
     * or the site itself is not, as in a trial.
     *
     * @param what begins the message, if it is refused
     */
    public String requireSafe(String what, String typed) {
        URI address = WebAddresses.parse(typed)
                .orElseThrow(() ->
                        new RefusedException(what + " must be a whole address, such as https://school.example/path."));
        if (!isSafe(address)) {
            throw new RefusedException(what + " must start with https://.");
        }
        return address.toString();
    }

    boolean isSafe(URI address) {
        return WebAddresses.origin(address).startsWith("https:")
                || WebAddresses.isLoopback(address)
                || configured().filter(site -> site.startsWith("http:")).isPresent();
    }
}
