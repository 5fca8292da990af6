package dev.pinion.workflow;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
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

    private static final Set<String> SECRETS = Set.of("password_hash", "token_hash", "join_code");

    /** A foreign key of one column. */
    record Reference(String table, String column, String parent, String parentColumn, String onDelete) {
        boolean cascades() {
            return onDelete.equals("cascade");
        }
    }

    private final JdbcClient jdbc;
    private final Permissions permissions;

    PersonalData(JdbcClient jdbc, Permissions permissions) {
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
        collect("account", "id = :account", references(), conditions);
        var tables = new LinkedHashMap<String, List<Map<String, @Nullable Object>>>();
        conditions.forEach((table, condition) -> tables.put(
                table,
                jdbc.sql("select * from " + table + " where " + condition)
                        .param("account", accountId)
                        .query(PersonalData::read)
                        .list()));
        return tables.getOrDefault("account", List.of()).isEmpty() ? Optional.empty() : Optional.of(tables);
    }

    List<Reference> references() {
        return jdbc.sql("""
                        select lower(child.table_name), lower(child.column_name),
                               lower(parent.table_name), lower(parent.column_name), lower(link.delete_rule)
                        from information_schema.referential_constraints link
                        join information_schema.key_column_usage child on child.constraint_name = link.constraint_name
                        join information_schema.key_column_usage parent
                            on parent.constraint_name = link.unique_constraint_name
                            and parent.ordinal_position = child.position_in_unique_constraint
                        order by 1, 2""")
                .query((row, index) -> new Reference(
                        row.getString(1), row.getString(2), row.getString(3), row.getString(4), row.getString(5)))
                .list();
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
                // A class names its teacher, but what hangs on the class is about other people.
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
