package dev.pinion.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;

/** The npm package {@code oidc-provider}, in a process that ends with this one. {@code provider.js} lists its people. */
public record OidcProvider(String issuer, Process process) {
    public static final String SECRET = "a secret of the school";
    public static final String TENANT = "0a1b2c3d-0000-0000-0000-0a1b2c3d4e5f";

    private static OidcProvider shared;

    public static synchronized OidcProvider shared() {
        if (shared == null) {
            shared = start();
        }
        return shared;
    }

    private static OidcProvider start() {
        try {
            Process process = new ProcessBuilder("node", "frontend/test/servers/provider.js")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String issuer = process.inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("issuer "))
                    .findFirst()
                    .orElseThrow(() ->
                            new AssertionError("The provider did not start. Run scripts/frontend to install it."));
            return new OidcProvider(issuer.substring("issuer ".length()), process);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
