package dev.pinion.connect;

import java.sql.ResultSet;
import java.sql.SQLException;

/** An LMS or a sign-in provider, as far as the two are alike. */
public record Connection(long id, String name, Status status, String issuer, String clientId) {
    public enum Status {
        /** It has registered itself, and nothing is taken from it or sent to it until an admin approves. */
        PENDING,
        ACTIVE,
        OFF
    }

    public boolean active() {
        return status == Status.ACTIVE;
    }

    public static Connection read(ResultSet row) throws SQLException {
        return new Connection(
                row.getLong("id"),
                row.getString("name"),
                Status.valueOf(row.getString("status")),
                row.getString("issuer"),
                row.getString("client_id"));
    }
}
