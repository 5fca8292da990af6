package dev.pinion.app;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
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

    Proxies(@Value("${pinion.proxies}") List<String> proxies) throws StartupException {
        ranges = ranges(proxies);
    }

    static void requireReadable(List<String> proxies) throws StartupException {
        ranges(proxies);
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

    /** Each with a prefix length, without which Tomcat would read the list as a regular expression. */
    static List<String> ranges(List<String> proxies) throws StartupException {
        var ranges = new ArrayList<String>();
        for (String proxy : proxies) {
            try {
                if (proxy.contains("/")) {
                    ranges.add(new NetMask(proxy).toString());
                } else {
                    for (InetAddress address : InetAddress.getAllByName(proxy)) {
                        ranges.add(address.getHostAddress() + "/" + address.getAddress().length * Byte.SIZE);
                    }
                }
            } catch (UnknownHostException | IllegalArgumentException e) {
                throw new StartupException(
                        "--proxy needs an address such as 127.0.0.1 or a range such as 10.0.0.0/24, and " + proxy
                                + " is neither.",
                        e);
            }
        }
        return ranges;
    }
}
