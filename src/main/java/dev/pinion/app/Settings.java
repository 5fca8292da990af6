package dev.pinion.app;

import dev.pinion.storage.Database;
import dev.pinion.storage.H2File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the site is to be served. */
public record Settings(Network network, Path data, Database database, Teaching teaching) {
    /** With the default database, in the data folder. */
    public Settings(Network network, Path data, Teaching teaching) {
        this(network, data, new H2File(data), teaching);
    }

    /**
     * Where the site listens.
     *
     * @param port 0 picks a free one
     * @param proxies the reverse proxies whose {@code X-Forwarded-*} headers are believed
     */
    public record Network(String host, int port, List<String> proxies) {
        /** What to type into a browser on this machine. */
        String address(int boundPort) {
            String name = host.equals("0.0.0.0") || host.equals("::") ? "localhost" : host;
            boolean bareIpv6 = name.contains(":") && !name.startsWith("[");
            return "http://" + (bareIpv6 ? "[" + name + "]" : name) + ":" + boundPort + "/";
        }
    }

    /**
     * What the site offers, and to whom.
     *
     * @param lessons a folder to serve in place of the built-in lessons
     * @param guests whether a visitor may start without signing up
     * @param demo whether the data folder is for a made-up school
     * @param capacity the most scenes that play at once; 0 leaves it to the measured load
     */
    public record Teaching(@Nullable Path lessons, boolean guests, boolean demo, int capacity) {}

    Map<String, Object> properties() {
        var properties = new HashMap<String, Object>();
        properties.put("server.address", network.host());
        properties.put("server.port", network.port());
        properties.put("pinion.proxies", String.join(",", network.proxies()));
        properties.put("pinion.data", data.toString());
        properties.put("pinion.guests", teaching.guests());
        properties.put("pinion.demo", teaching.demo());
        properties.put("pinion.capacity", teaching.capacity());
        Path lessons = teaching.lessons();
        if (lessons != null) {
            properties.put(
                    "pinion.lessons", lessons.toAbsolutePath().normalize().toString());
        }
        return properties;
    }
}
