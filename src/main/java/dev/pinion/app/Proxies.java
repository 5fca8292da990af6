package dev.pinion.app;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.catalina.util.NetMask;
import org.apache.catalina.valves.RemoteIpValve;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/**
 * Takes a request's client, scheme, host and port from its {@code X-Forwarded-*} headers, if it comes from a proxy that
 * {@code --proxy} names. Secure cookies, HSTS, the origin check and the throttle all follow from those.
 */
@Component
class Proxies implements WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> {
    private final List<String> ranges;

    Proxies(@Value("${pinion.proxies}") List<String> proxies) {
        ranges = proxies.stream().flatMap(Proxies::ranges).toList();
    }

    @Override
    public void customize(ConfigurableTomcatWebServerFactory factory) {
        if (ranges.isEmpty()) {
            return;
        }
        var valve = new RemoteIpValve();
        valve.setInternalProxies(String.join(",", ranges));
        valve.setHostHeader("X-Forwarded-Host");
        valve.setPortHeader("X-Forwarded-Port");
        factory.addEngineValves(valve);
    }

    /** Always with a prefix length, without which Tomcat would read the list as a regular expression. */
    private static Stream<String> ranges(String proxy) {
        try {
            if (proxy.contains("/")) {
                return Stream.of(new NetMask(proxy).toString());
            }
            return Arrays.stream(InetAddress.getAllByName(proxy))
                    .map(address -> address.getHostAddress() + "/" + address.getAddress().length * Byte.SIZE);
        } catch (UnknownHostException | IllegalArgumentException unreadable) {
            // Without its cause, because only the innermost message is shown.
            throw new IllegalArgumentException(
                    "--proxy needs an address such as 127.0.0.1 or a range such as 10.0.0.0/24, and " + proxy
                            + " is neither.");
        }
    }
}
