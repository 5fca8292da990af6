package dev.pinion.connect.oidc;

import dev.pinion.connect.Connection;

/** An OpenID Connect provider, without its secret. */
public record Provider(Connection connection, SchoolRule rule) {
    public static final String GOOGLE = "https://accounts.google.com";

    private static final String MICROSOFT = "https://login.microsoftonline.com/";

    /** The issuer of one tenant. The shared ones, such as {@code common}, have none that can be checked. */
    public static String microsoftIssuer(String tenant) {
        return MICROSOFT + tenant + "/v2.0";
    }

    public boolean isGoogle() {
        return connection.issuer().equals(GOOGLE);
    }

    public boolean isMicrosoft() {
        return connection.issuer().startsWith(MICROSOFT);
    }
}
