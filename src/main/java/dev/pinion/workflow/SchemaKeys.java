package dev.pinion.workflow;

import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The database's own account of its keys, so that no table can be forgotten. Names are in lower case. */
@Component
class SchemaKeys {
    /** A foreign key of one column. */
    record Reference(String table, String column, String parent, String parentColumn, String onDelete) {
        boolean cascades() {
            return onDelete.equals("cascade");
        }
    }

    private final JdbcClient jdbc;

    SchemaKeys(JdbcClient jdbc) {
        this.jdbc = jdbc;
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

    List<String> primaryKey(String table) {
        return jdbc.sql("""
                        select lower(column_name) from information_schema.table_constraints pk
                        join information_schema.key_column_usage part
                            on part.constraint_name = pk.constraint_name and part.constraint_schema = pk.constraint_schema
                        where constraint_type = 'PRIMARY KEY' and pk.table_schema = current_schema and lower(pk.table_name) = ?""")
                .param(table)
                .query((row, index) -> row.getString(1))
                .list();
    }
}
