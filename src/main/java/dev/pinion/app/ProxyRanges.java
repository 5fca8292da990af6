package dev.pinion.app;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import org.apache.catalina.util.NetMask;

/** Reads the values of {@code --proxy} for Tomcat, which believes {@code X-Forwarded-*} headers only from those ranges. */
public final class ProxyRanges {
    private ProxyRanges() {}

    /** Each with a prefix length, without which Tomcat would read the list as a regular expression. */
    public static List<String> of(List<String> proxies) throws StartupException {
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
