package dev.pinion.classroom;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.NameRules;
import dev.pinion.account.Permissions;
import dev.pinion.account.Person;
import dev.pinion.account.Role;
import dev.pinion.refusal.RefusedException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Classes and who is in them. A teacher manages the classes that they own, and an admin manages all. Anyone else gets a
 * {@link RefusedException}.
 */
@Service
public class Classes {
    private static final String SELECT = """
            select school_class.*, owner.display_name as owner_name
            from school_class join account owner on owner.id = owner_id
            """;
    private static final String MANAGED = "(:role = 'ADMIN' or (:role = 'TEACHER' and owner_id = :actor))";
    private static final String JOINED =
            "school_class.id in (select class_id from membership where account_id = :member)";
    private static final String BY_NAME = " order by lower(name), school_class.id";

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Permissions permissions;
    private final Clock clock;

    Classes(JdbcClient jdbc, TransactionOperations transactions, Permissions permissions, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.permissions = permissions;
        this.clock = clock;
    }

    /** The new class can be joined at once. A bad name throws {@link RefusedException}. */
    public SchoolClass create(Account actor, String name) {
        permissions.requireStaff(actor);
        OffsetDateTime now = clock.instant().atOffset(ZoneOffset.UTC);
        var key = new GeneratedKeyHolder();
        jdbc.sql("""
                        insert into school_class (name, owner_id, join_code, code_expires_at, created_at)
                        values (?, ?, ?, ?, ?)""")
                .params(NameRules.className(name), actor.id(), JoinCode.draw(), now.plus(JoinCode.USUAL_LIFETIME), now)
                .update(key, "id");
        return get(actor, requireNonNull(key.getKey()).longValue());
    }

    public void rename(Account actor, long classId, String name) {
        get(actor, classId);
        jdbc.sql("update school_class set name = ? where id = ?")
                .params(NameRules.className(name), classId)
                .update();
    }

    /** Its students keep their accounts and their work. */
    public void delete(Account actor, long classId) {
        get(actor, classId);
        jdbc.sql("delete from school_class where id = ?").param(classId).update();
    }

    /** Returns the class if the actor manages it, so this is also the check to make before anything about a class. */
    public SchoolClass get(Account actor, long classId) {
        return managed(permissions.requireStaff(actor), " and school_class.id = :class")
                .param("class", classId)
                .query(Classes::read)
                .optional()
                .orElseThrow(() -> new RefusedException("You have no such class."));
    }

    /** The class's name, told apart from the others that the actor manages: see {@link Namesakes}. */
    public String distinctName(Account actor, long classId) {
        return Namesakes.amongClasses(managedBy(actor)).apply(get(actor, classId));
    }

    /** By name. */
    public List<SchoolClass> managedBy(Account actor) {
        return managed(permissions.requireStaff(actor), "").query(Classes::read).list();
    }

    /** The classes that the actor is in, by name. */
    public List<SchoolClass> joinedBy(Account actor) {
        permissions.requireEnabled(actor);
        return jdbc.sql(SELECT + "where " + JOINED + BY_NAME)
                .param("member", actor.id())
                .query(Classes::read)
                .list();
    }

    /** By name. Usually students, but a teacher may join a colleague's class. */
    public List<Person> members(Account actor, long classId) {
        get(actor, classId);
        return Person.byName(jdbc.sql("""
                        select account.* from membership join account on account.id = account_id
                        where class_id = ? order by account.id""").param(classId).query(Person::read).list());
    }

    /** They keep their account and their work, but this class no longer shows it. */
    public void remove(Account actor, long classId, long memberId) {
        get(actor, classId);
        jdbc.sql("delete from membership where class_id = ? and account_id = ?")
                .params(classId, memberId)
                .update();
    }

    /**
     * The one rule for who may see a student's work: the student, the teacher of a class that they are in, and admins.
     * Empty for anyone else, for a disabled actor, and if there is no such student.
     */
    public Optional<StudentAccess> accessTo(Account actor, long studentId) {
        return permissions.current(actor).flatMap(current -> {
            List<SchoolClass> shared = managed(current, " and " + JOINED)
                    .param("member", studentId)
                    .query(Classes::read)
                    .list();
            if (shared.isEmpty() && current.id() != studentId && current.role() != Role.ADMIN) {
                return Optional.empty();
            }
            return jdbc.sql("select * from account where id = ?")
                    .param(studentId)
                    .query(Accounts::read)
                    .optional()
                    .map(student -> new StudentAccess(student, shared));
        });
    }

    /** As {@link #accessTo}, for a caller that has nothing to do without it. */
    public StudentAccess requireAccessTo(Account actor, long studentId) {
        return accessTo(actor, studentId).orElseThrow(() -> new RefusedException("You have no such student."));
    }

    Optional<SchoolClass> withCode(String code) {
        return jdbc.sql(SELECT + "where join_code = ? and code_expires_at > ?")
                .params(code, clock.instant().atOffset(ZoneOffset.UTC))
                .query(Classes::read)
                .optional();
    }

    /** Enrolments in a class take turns. A duplicate key could not be ignored: it aborts PostgreSQL's whole transaction. */
    public void enrol(long classId, long accountId) {
        transactions.executeWithoutResult(transaction -> {
            jdbc.sql("select id from school_class where id = ? for update")
                    .param(classId)
                    .query()
                    .listOfRows();
            jdbc.sql("""
                            insert into membership (class_id, account_id, joined_at)
                            select id, :member, :now from school_class where id = :class and not\s""" + JOINED)
                    .param("class", classId)
                    .param("member", accountId)
                    .param("now", clock.instant().atOffset(ZoneOffset.UTC))
                    .update();
        });
    }

    private JdbcClient.StatementSpec managed(Account current, String condition) {
        return jdbc.sql(SELECT + "where " + MANAGED + condition + BY_NAME)
                .param("role", current.role().name())
                .param("actor", current.id());
    }

    private static SchoolClass read(ResultSet row, int index) throws SQLException {
        return new SchoolClass(
                row.getLong("id"), row.getString("name"), row.getLong("owner_id"), row.getString("owner_name"));
    }
}
