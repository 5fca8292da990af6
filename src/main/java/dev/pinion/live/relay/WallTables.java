package dev.pinion.live.relay;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.live.play.WallSnapshot;
import dev.pinion.live.protocol.RunStatus;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.json.JsonMapper;

/**
 * The tables {@code wall_watch} and {@code wall_tile}, as one node uses them. A row counts only while its node keeps
 * renewing it, so one that crashes leaves nothing to clear up. Renewals go by the database's clock.
 */
final class WallTables {

    /** Well within the time for which a row counts. */
    static final Duration RENEWAL = Duration.ofSeconds(2);

    private static final String FRESH = "renewed_at > current_timestamp - interval '6' second";

    /** A row of {@code wall_tile}, less its world. */
    record Tile(long student, UUID attempt, RunStatus status, String frame, Instant usedAt) {}

    private final JdbcClient jdbc;
    private final UUID node = UUID.randomUUID();

    WallTables(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    void watch(long classId) {
        if (jdbc.sql("update wall_watch set renewed_at = current_timestamp where class_id = ? and node = ?")
                        .params(classId, node)
                        .update()
                == 0) {
            jdbc.sql("insert into wall_watch select id, ?, current_timestamp from school_class where id = ?")
                    .params(node, classId)
                    .update();
        }
    }

    /** The members of the classes whose walls are open on other nodes. */
    List<Account> watchedElsewhere() {
        return jdbc.sql("""
                select * from account where id in (
                    select account_id from membership join wall_watch on wall_watch.class_id = membership.class_id
                    where node <> ? and %s)""".formatted(FRESH)).param(node).query(Accounts::read).list();
    }

    void addTile(long student, WallSnapshot snapshot) {
        removeTile(student);
        jdbc.sql("insert into wall_tile select id, ?, ?, ?, ?, ?, ?, current_timestamp from account where id = ?")
                .params(node, snapshot.attempt(), JsonMapper.shared().writeValueAsString(snapshot.world()))
                .params(
                        snapshot.status().name(),
                        snapshot.frame(),
                        snapshot.usedAt().atOffset(ZoneOffset.UTC),
                        student)
                .update();
    }

    /** False if there is no tile of that attempt. */
    boolean updateTile(long student, WallSnapshot snapshot) {
        return jdbc.sql("""
                update wall_tile set status = ?, frame = ?, used_at = ?, renewed_at = current_timestamp
                where account_id = ? and node = ? and attempt = ?""")
                        .params(
                                snapshot.status().name(),
                                snapshot.frame(),
                                snapshot.usedAt().atOffset(ZoneOffset.UTC))
                        .params(student, node, snapshot.attempt())
                        .update()
                > 0;
    }

    void removeTile(long student) {
        jdbc.sql("delete from wall_tile where account_id = ? and node = ?")
                .params(student, node)
                .update();
    }

    /** From the other nodes, the longest unused first. */
    List<Tile> tiles(long classId) {
        return jdbc.sql("""
                select account_id, attempt, status, frame, used_at from wall_tile
                where account_id in (select account_id from membership where class_id = ?) and node <> ? and %s
                order by used_at""".formatted(FRESH))
                .params(classId, node)
                .query((row, number) -> new Tile(
                        row.getLong(1),
                        row.getObject(2, UUID.class),
                        RunStatus.valueOf(row.getString(3)),
                        row.getString(4),
                        row.getObject(5, OffsetDateTime.class).toInstant()))
                .list();
    }

    /** Empty if the student has gone on to another attempt. */
    Optional<WallSnapshot.World> world(Tile tile) {
        return jdbc.sql("select world from wall_tile where account_id = ? and attempt = ?")
                .params(tile.student(), tile.attempt())
                .query((row, number) -> JsonMapper.shared().readValue(row.getString(1), WallSnapshot.World.class))
                .optional();
    }

    void deleteLapsed() {
        for (String table : List.of("wall_watch", "wall_tile")) {
            jdbc.sql("delete from " + table + " where renewed_at < current_timestamp - interval '1' minute")
                    .update();
        }
    }
}
