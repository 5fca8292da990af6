package dev.pinion.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pinion.account.Account;
import dev.pinion.refusal.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The {@code draft} and {@code draft_history} tables. */
@Repository
class DraftStore {
    private static final String EDITABLE = """
            select draft.*, saver.display_name
            from draft join account actor on actor.id = :actor left join account saver on saver.id = saved_by
            where not actor.disabled and (actor.role = 'ADMIN' or (actor.role = 'TEACHER' and (owner_id = actor.id
                or exists (select 1 from draft_editor where draft_id = draft.id and account_id = actor.id))))""";

    private final JdbcClient jdbc;
    private final Clock clock;

    DraftStore(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** The database is asked, because the account in an open page may since have been disabled or demoted. */
    boolean mayWrite(Account actor) {
        return jdbc.sql(
                        "select count(*) > 0 from account where id = ? and not disabled and role in ('TEACHER', 'ADMIN')")
                .param(actor.id())
                .query(Boolean.class)
                .single();
    }

    /** The latest first. */
    List<Draft> editableBy(Account actor) {
        return editable(actor, " order by saved_at desc, name")
                .query(DraftStore::read)
                .list();
    }

    Optional<Draft> editableBy(Account actor, String id) {
        return editable(actor, " and draft.id = :id")
                .param("id", id)
                .query(DraftStore::read)
                .optional();
    }

    /** Whether the actor is the draft's owner or an admin, and so more than one of its editors. */
    boolean controls(Account actor, Draft draft) {
        return jdbc.sql("""
                        select count(*) > 0 from draft join account actor on actor.id = ?
                        where draft.id = ? and (actor.role = 'ADMIN' or owner_id = actor.id)""").params(actor.id(), draft.id()).query(Boolean.class).single();
    }

    /** Whoever owns it. */
    Optional<Draft> find(String id) {
        return jdbc.sql(
                        "select draft.*, display_name from draft left join account on account.id = saved_by where draft.id = ?")
                .param(id)
                .query(DraftStore::read)
                .optional();
    }

    String add(Account owner, String name, String text) {
        String id = UUID.randomUUID().toString();
        jdbc.sql("""
                        insert into draft (id, owner_id, name, source, version, saved_by, saved_at)
                        values (?, ?, ?, ?, 1, ?, ?)""")
                .params(id, owner.id(), name, text.getBytes(UTF_8), owner.id(), now())
                .update();
        return id;
    }

    /** @throws RefusedException for a {@link DraftRefusal#CONFLICT}, unless the stored draft is still at this version */
    void save(Account actor, String id, int version, String text) {
        requireOne(jdbc.sql("""
                        update draft set source = ?, version = version + 1, saved_by = ?, saved_at = ?
                        where id = ? and version = ?""")
                .params(text.getBytes(UTF_8), actor.id(), now(), id, version)
                .update());
    }

    /** @throws RefusedException for a {@link DraftRefusal#CONFLICT}, if the draft has been saved since */
    void publish(Draft draft, Revision revision) {
        requireOne(jdbc.sql("""
                        update draft set lesson_id = ?, published = ?, published_version = version
                        where id = ? and version = ?""")
                .params(revision.lesson().id(), revision.hash(), draft.id(), draft.version())
                .update());
    }

    void unpublish(Draft draft) {
        jdbc.sql("update draft set published = null, published_version = null where id = ?")
                .param(draft.id())
                .update();
    }

    /** Returns false, and deletes nothing, if the draft was ever published. */
    boolean delete(Draft draft) {
        return jdbc.sql("delete from draft where id = ? and lesson_id is null")
                        .param(draft.id())
                        .update()
                == 1;
    }

    /** The hashes of the revisions that are published. */
    List<String> published() {
        return jdbc.sql("select published from draft where published is not null")
                .query((row, number) -> row.getString(1))
                .list();
    }

    /** The hash of the draft's revision, if it is published. */
    Optional<String> published(Draft draft) {
        return jdbc.sql("select published from draft where id = ? and published is not null")
                .param(draft.id())
                .query(String.class)
                .optional();
    }

    /** Whether some draft has been published under this id. */
    boolean isClaimed(String lessonId) {
        return jdbc.sql("select exists (select 1 from draft where lesson_id = ?)")
                .param(lessonId)
                .query(Boolean.class)
                .single();
    }

    boolean isNamed(String name) {
        return jdbc.sql("select exists (select 1 from draft where name = ?)")
                .param(name)
                .query(Boolean.class)
                .single();
    }

    void keep(Account author, Draft draft, DraftHistoryEntry.Reason reason, String text) {
        jdbc.sql("insert into draft_history (draft_id, reason, source, author_id, kept_at) values (?, ?, ?, ?, ?)")
                .params(draft.id(), reason.name(), text.getBytes(UTF_8), author.id(), now())
                .update();
    }

    /** Returns false if the author has no unsaved entry with either text. */
    boolean updateUnsaved(Account author, Draft draft, String earlier, String text) {
        return jdbc.sql("""
                        update draft_history set source = :text, kept_at = :now
                        where draft_id = :draft and author_id = :author and reason = 'UNSAVED'
                        and (source = :earlier or source = :text)""")
                        .param("text", text.getBytes(UTF_8))
                        .param("earlier", earlier.getBytes(UTF_8))
                        .param("now", now())
                        .param("draft", draft.id())
                        .param("author", author.id())
                        .update()
                > 0;
    }

    void deleteUnsaved(String id, String text) {
        jdbc.sql("delete from draft_history where draft_id = ? and reason = 'UNSAVED' and source = ?")
                .params(id, text.getBytes(UTF_8))
                .update();
    }

    /** The latest first. */
    List<DraftHistoryEntry> history(Draft draft) {
        return jdbc.sql("""
                        select draft_history.id, reason, display_name, kept_at
                        from draft_history left join account on account.id = author_id
                        where draft_id = ? order by draft_history.id desc""")
                .param(draft.id())
                .query((row, number) -> new DraftHistoryEntry(
                        row.getLong("id"),
                        DraftHistoryEntry.Reason.valueOf(row.getString("reason")),
                        author(row),
                        row.getObject("kept_at", OffsetDateTime.class).toInstant()))
                .list();
    }

    Optional<String> pastText(Draft draft, long entry) {
        return jdbc.sql("select source from draft_history where draft_id = ? and id = ?")
                .params(draft.id(), entry)
                .query((row, number) -> new String(row.getBytes(1), UTF_8))
                .optional();
    }

    private JdbcClient.StatementSpec editable(Account actor, String rest) {
        return jdbc.sql(EDITABLE + rest).param("actor", actor.id());
    }

    private OffsetDateTime now() {
        return clock.instant().atOffset(ZoneOffset.UTC);
    }

    private static void requireOne(int rowsChanged) {
        if (rowsChanged != 1) {
            throw new RefusedException(DraftRefusal.CONFLICT, "This draft has just been changed from another page.");
        }
    }

    private static Draft read(ResultSet row, int number) throws SQLException {
        int version = row.getInt("version");
        Draft.Status status = row.getString("published") == null
                ? Draft.Status.UNPUBLISHED
                : row.getInt("published_version") == version ? Draft.Status.PUBLISHED : Draft.Status.CHANGED;
        return new Draft(
                row.getString("id"),
                row.getString("name"),
                new String(row.getBytes("source"), UTF_8),
                new Draft.Stamp(
                        version,
                        author(row),
                        row.getObject("saved_at", OffsetDateTime.class).toInstant()),
                Optional.ofNullable(row.getString("lesson_id")),
                status);
    }

    private static String author(ResultSet row) throws SQLException {
        return Objects.toString(row.getString("display_name"), "");
    }
}
