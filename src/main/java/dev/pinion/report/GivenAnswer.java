package dev.pinion.report;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.regex.Pattern;

/** A row of {@code answer}. The revision and the seed are those that the question was asked with. */
record GivenAnswer(String response, String revision, long seed) {
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern IDLE_ZEROS = Pattern.compile("(?:\\.0+|(\\.\\d*[1-9])0+)(?!\\d)");

    static GivenAnswer read(ResultSet row) throws SQLException {
        return new GivenAnswer(row.getString("response"), row.getString("revision"), row.getLong("seed"));
    }

    /** The same for typed answers that differ only in spaces or trailing zeros, as "2.50 * m" and "2.5*m" do. */
    String gist() {
        return IDLE_ZEROS.matcher(SPACE.matcher(response).replaceAll("")).replaceAll("$1");
    }
}
