package dev.pinion.app;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the site is to be served.
 *
 * @param port 0 picks a free one
 * @param lessons a folder to serve in place of the built-in lessons
 * @param guests whether a visitor may start without signing up
 * @param demo whether the data folder is for a made-up school
 */
public record Settings(
        String host, int port, Path data, @Nullable Path lessons, boolean guests, boolean demo) {
    Map<String, Object> properties() {
        var properties = new HashMap<String, Object>();
        properties.put("server.address", host);
        properties.put("server.port", port);
        properties.put("spring.datasource.url", new DataFolder(data).jdbcUrl());
        properties.put("pinion.guests", guests);
        properties.put("pinion.demo", demo);
        if (lessons != null) {
            properties.put(
                    "pinion.lessons", lessons.toAbsolutePath().normalize().toString());
        }
        return properties;
    }

    /** What to type into a browser on this machine. */
    String address(int boundPort) {
        String name = host.equals("0.0.0.0") || host.equals("::") ? "localhost" : host;
        boolean bareIpv6 = name.contains(":") && !name.startsWith("[");
        return "http://" + (bareIpv6 ? "[" + name + "]" : name) + ":" + boundPort + "/";
    }
}
