package dev.pinion.account.throttle;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * Where a request comes from, as far as {@link Throttle} can tell.
 *
 * @param network may be shared by a whole school
 * @param browser is one person's, but they can get another at will
 */
public record Caller(String network, String browser) {
    /** One IPv6 customer has at least a /64 to pick addresses from. */
    private static final int IPV6_NETWORK_BYTES = 8;

    private static final Pattern IPV6 = Pattern.compile("[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*");

    /** Some proxies add the client's port to an IPv4 address. */
    private static final Pattern PORT = Pattern.compile(":\\d+$");

    public static Caller at(String address, String browser) {
        return new Caller(networkOf(address), browser);
    }

    private static String networkOf(String address) {
        // Anything else would be looked up as a host's name.
        if (!IPV6.matcher(address).matches()) {
            return PORT.matcher(address).replaceFirst("");
        }
        try {
            InetAddress parsed = InetAddress.getByName(address);
            return parsed instanceof Inet6Address
                    ? HexFormat.of().formatHex(parsed.getAddress(), 0, IPV6_NETWORK_BYTES)
                    : parsed.getHostAddress();
        } catch (UnknownHostException malformed) {
            return address;
        }
    }
}
