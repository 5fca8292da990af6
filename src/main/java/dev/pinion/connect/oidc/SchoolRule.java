package dev.pinion.connect.oidc;

import dev.pinion.connect.Json;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** How a provider's token shows that someone belongs to the school. The values are in lower case. */
public record SchoolRule(Claim claim, List<String> values) {
    public enum Claim {
        /** Google's {@code hd}. There an address's ending proves nothing, since anyone can make an account with it. */
        HOSTED_DOMAIN,
        /** Microsoft's {@code tid}. Guests carry it too, and are refused. */
        TENANT,
        /** The domain of an address that the provider says it has verified. */
        EMAIL_DOMAIN,
        /** For a provider that has only the school's people. */
        EVERYONE
    }

    private static final String PERSONAL_MICROSOFT_ACCOUNTS = "9188040d-6c67-4c5b-b112-36a304b66dad";
    private static final Pattern DOMAIN = Pattern.compile("[\\p{L}\\p{N}-]+(\\.[\\p{L}\\p{N}-]+)+");
    private static final Pattern GUID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    /** Reads a list as an admin types it, with commas or spaces, and perhaps an @ before each domain. */
    public static SchoolRule parse(Claim claim, String typed) {
        if (claim == Claim.EVERYONE) {
            return new SchoolRule(claim, List.of());
        }
        List<String> values = Pattern.compile("[\\s\\p{Z},;]+")
                .splitAsStream(typed.toLowerCase(Locale.ROOT))
                .map(value -> value.replaceFirst("^@", ""))
                .filter(value -> !value.isEmpty())
                .distinct()
                .toList();
        if (claim == Claim.TENANT) {
            if (values.size() != 1 || !GUID.matcher(values.getFirst()).matches()) {
                throw new RefusedException(
                        "Give the Directory (tenant) ID, which looks like 0a1b2c3d-0000-0000-0000-0a1b2c3d4e5f.");
            }
            if (values.contains(PERSONAL_MICROSOFT_ACCOUNTS)) {
                throw new RefusedException("That tenant is every personal Microsoft account. Give your school’s own.");
            }
        } else if (values.isEmpty() || !values.stream().allMatch(DOMAIN.asMatchPredicate())) {
            throw new RefusedException("Give the school’s domains, such as school.example, pupils.school.example.");
        }
        return new SchoolRule(claim, values);
    }

    /** The name of the claim that it reads. */
    String claimName() {
        return switch (claim) {
            case HOSTED_DOMAIN -> "hd";
            case TENANT -> "tid";
            case EMAIL_DOMAIN -> "email";
            case EVERYONE -> "sub";
        };
    }

    boolean admits(JsonNode claims) {
        String value = Json.text(claims.path(claimName())).orElse("").toLowerCase(Locale.ROOT);
        return switch (claim) {
            case HOSTED_DOMAIN -> values.contains(value);
            case TENANT ->
                values.contains(value)
                        && Json.text(claims.path("idp"))
                                .map(home -> home.toLowerCase(Locale.ROOT).contains(value))
                                .orElse(true);
            case EMAIL_DOMAIN ->
                claims.path("email_verified").asBoolean(false)
                        && values.stream().anyMatch(domain -> value.endsWith("@" + domain));
            case EVERYONE -> true;
        };
    }
}
