package dev.pinion.classroom;

import static java.util.Objects.requireNonNull;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.account.NameRules;
import dev.pinion.account.Permissions;
import dev.pinion.account.Person;
import dev.pinion.account.Role;
import dev.pinion.refusal.RefusedException;
import dev.pinion.storage.PagedQuery;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Classes and who is in them. A teacher manages the classes that they teach, and an admin manages all. Anyone else gets a
 * {@link RefusedException}.
 */
@Service
public class Classes {
    private static final String SELECT = """
            select school_class.id, name, teacher.id as teacher_id, teacher.display_name as teacher_name
            from school_class left join class_teacher on class_teacher.class_id = school_class.id
            left join account teacher on teacher.id = class_teacher.account_id
            """;
    private static final String MANAGED = """
            (:role = 'ADMIN' or (:role <> 'STUDENT'
                and school_class.id in (select class_id from class_teacher where account_id = :actor)))""";
    private static final String JOINED =
            "school_class.id in (select class_id from membership where account_id = :member)";
    private static final String BY_NAME = " order by lower(name), school_class.id, added_at, teacher.id";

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
        if (!permissions.requireStaff(actor).role().appointed()) {
            throw new RefusedException("Your classes come from your LMS. An admin can let you make your own.");
        }
        return get(actor, requireNonNull(transactions.execute(transaction -> {
            long id = insert(NameRules.className(name), JoinCode.USUAL_LIFETIME);
            addTeacher(id, actor.id());
            return id;
        })));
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
                .stream()
                .findAny()
                .orElseThrow(() -> new RefusedException("You have no such class."));
    }

    /** As {@link #get}, within a transaction. Other changes to the class wait for its end. */
    public SchoolClass getForUpdate(Account actor, long classId) {
        lock(classId);
        return get(actor, classId);
    }

    /** The class's name, told apart from the others that the actor manages: see {@link Namesakes}. */
    public String distinctName(Account actor, long classId) {
        return Namesakes.amongClasses(managedBy(actor)).apply(get(actor, classId));
    }

    /** By name. */
    public List<SchoolClass> managedBy(Account actor) {
        return managed(permissions.requireStaff(actor), "").query(Classes::read);
    }

    /** The classes that the actor is in, by name. */
    public List<SchoolClass> joinedBy(Account actor) {
        permissions.requireEnabled(actor);
        return jdbc.sql(SELECT + "where " + JOINED + BY_NAME)
                .param("member", actor.id())
                .query(Classes::read);
    }

    /** By name. Usually students, but a teacher may join a colleague's class. */
    public List<Person> members(Account actor, long classId) {
        get(actor, classId);
        return Person.byName(PagedQuery.list(
                jdbc.sql("""
                        select account.* from membership join account on account.id = account_id
                        where class_id = :class and account_id > :after
                        order by class_id, account_id limit :limit""").param("class", classId),
                Person::read,
                member -> member.account().id()));
    }

    /** How many {@link #members} it has. */
    public int size(Account actor, long classId) {
        get(actor, classId);
        return jdbc.sql("select count(*) from membership where class_id = ?")
                .param(classId)
                .query(Integer.class)
                .single();
    }

    /** By id, in the order of {@link #members}, and told apart as {@link Namesakes} does. */
    public Map<Long, String> memberNames(Account actor, long classId) {
        List<Person> members = members(actor, classId);
        Function<Account, String> names = Namesakes.amongPeople(members);
        var byId = new LinkedHashMap<Long, String>();
        members.forEach(member -> byId.put(member.account().id(), names.apply(member.account())));
        return byId;
    }

    /** They keep their account and their work, but this class no longer shows it. */
    public void remove(Account actor, long classId, long memberId) {
        get(actor, classId);
        jdbc.sql("delete from membership where class_id = ? and account_id = ?")
                .params(classId, memberId)
                .update();
    }

    /**
     * The one rule for who may see a student's work: the student, the teachers of a class that they are in, and admins.
     * Empty for anyone else, for a disabled actor, and if there is no such student.
     */
    public Optional<StudentAccess> accessTo(Account actor, long studentId) {
        return permissions.current(actor).flatMap(current -> {
            List<SchoolClass> shared = managed(current, " and " + JOINED)
                    .param("member", studentId)
                    .query(Classes::read);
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
        return jdbc
                .sql(SELECT + "where join_code = ? and code_expires_at > ?" + BY_NAME)
                .params(code, clock.instant().atOffset(ZoneOffset.UTC))
                .query(Classes::read)
                .stream()
                .findAny();
    }

    long insert(String name, Duration codeLifetime) {
        OffsetDateTime now = clock.instant().atOffset(ZoneOffset.UTC);
        var key = new GeneratedKeyHolder();
        jdbc.sql("insert into school_class (name, join_code, code_expires_at, created_at) values (?, ?, ?, ?)")
                .params(name, JoinCode.draw(), now.plus(codeLifetime), now)
                .update(key, "id");
        return requireNonNull(key.getKey()).longValue();
    }

    public void enrol(long classId, long accountId) {
        addOnce("membership", "joined_at", classId, accountId);
    }

    void addTeacher(long classId, long accountId) {
        addOnce("class_teacher", "added_at", classId, accountId);
    }

    /** Other changes to who is in the class wait for the end of the transaction. False if the class is gone. */
    boolean lock(long classId) {
        return jdbc.sql("select id from school_class where id = ? for update")
                .param(classId)
                .query(Long.class)
                .optional()
                .isPresent();
    }

    /** It takes the lock, because a duplicate key could not be ignored: it aborts PostgreSQL's whole transaction. */
    private void addOnce(String table, String timeColumn, long classId, long accountId) {
        transactions.executeWithoutResult(transaction -> {
            if (lock(classId)
                    && jdbc.sql("select count(*) = 0 from " + table + " where class_id = ? and account_id = ?")
                            .params(classId, accountId)
                            .query(Boolean.class)
                            .single()) {
                jdbc.sql("insert into %s (class_id, account_id, %s) values (?, ?, ?)".formatted(table, timeColumn))
                        .params(classId, accountId, clock.instant().atOffset(ZoneOffset.UTC))
                        .update();
            }
        });
    }

    private JdbcClient.StatementSpec managed(Account current, String condition) {
        return jdbc.sql(SELECT + "where " + MANAGED + condition + BY_NAME)
                .param("role", current.role().name())
                .param("actor", current.id());
    }

    /** A class has a row for each of its teachers. */
    private static List<SchoolClass> read(ResultSet rows) throws SQLException {
        var found = new LinkedHashMap<Long, SchoolClass>();
        while (rows.next()) {
            long id = rows.getLong("id");
            String teacher = rows.getString("teacher_name");
            var teachers = new ArrayList<>(found.containsKey(id) ? found.get(id).teachers() : List.of());
            if (teacher != null) {
                teachers.add(new SchoolClass.Teacher(rows.getLong("teacher_id"), teacher));
            }
            found.put(id, new SchoolClass(id, rows.getString("name"), List.copyOf(teachers)));
        }
        return List.copyOf(found.values());
    }
}
