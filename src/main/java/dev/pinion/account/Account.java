package dev.pinion.account;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Someone who uses the site.
 *
 * @param id stays the same when a guest signs up
 * @param username in lower case; a guest has none
 */
public record Account(long id, @Nullable String username, String displayName, Role role) implements Serializable {
    /** True for a visitor who has not signed up, and is known only by a cookie. */
    public boolean guest() {
        return username == null;
    }
}
