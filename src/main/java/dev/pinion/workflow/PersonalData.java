package dev.pinion.workflow;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
import dev.pinion.workflow.SchemaKeys.Reference;
import java.sql.Clob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * Everything that is stored about one person. It follows the database's own foreign keys, so a new table is exported
 * without a change here: every row that refers to the account, and every row that would be erased with one of those.
 */
@Service
public class PersonalData {
    static final String FOLDER = "personal-data/";

    private static final Set<String> SECRETS = Set.of("password_hash", "token_hash", "join_code", "payload");

    private final JdbcClient jdbc;
    private final Permissions permissions;
    private final SchemaKeys keys;

    PersonalData(JdbcClient jdbc, Permissions permissions, SchemaKeys keys) {
        this.keys = keys;
        this.jdbc = jdbc;
        this.permissions = permissions;
    }

    /** Where an admin downloads it, relative to the site's root. */
    public static String address(long accountId) {
        return FOLDER + accountId;
    }

    /** The rows of each table, by its name. Empty if there is no such account. */
    Optional<Map<String, List<Map<String, @Nullable Object>>>> export(Account admin, long accountId) {
        permissions.requireAdmin(admin);
        var conditions = new LinkedHashMap<String, String>();
        collect("account", "id = :account", keys.references(), conditions);
        var tables = new LinkedHashMap<String, List<Map<String, @Nullable Object>>>();
        conditions.forEach((table, condition) -> tables.put(
                table,
                jdbc.sql("select * from " + table + " where " + condition)
                        .param("account", accountId)
                        .query(PersonalData::read)
                        .list()));
        return tables.getOrDefault("account", List.of()).isEmpty() ? Optional.empty() : Optional.of(tables);
    }

    private static void collect(String table, String condition, List<Reference> all, Map<String, String> conditions) {
        conditions.merge(table, condition, (one, other) -> one + " or " + other);
        for (Reference reference : all) {
            if (!reference.parent().equals(table) || reference.table().equals(table)) {
                continue;
            }
            String theirs = "%s in (select %s from %s where %s)"
                    .formatted(reference.column(), reference.parentColumn(), table, condition);
            if (reference.cascades()) {
                collect(reference.table(), theirs, all, conditions);
            } else if (table.equals("account")) {
                // A draft names its owner, but what hangs on the draft may be about other people.
                conditions.merge(reference.table(), theirs, (one, other) -> one + " or " + other);
            }
        }
    }

    private static Map<String, @Nullable Object> read(ResultSet row, int index) throws SQLException {
        var values = new LinkedHashMap<String, @Nullable Object>();
        for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
            Object value = row.getObject(column);
            values.put(
                    row.getMetaData().getColumnLabel(column).toLowerCase(Locale.ROOT),
                    value instanceof Clob ? row.getString(column) : value);
        }
        values.keySet().removeAll(SECRETS);
        return values;
    }
}
