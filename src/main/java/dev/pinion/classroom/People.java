package dev.pinion.classroom;

import dev.pinion.account.Account;
import dev.pinion.account.AccountRefusal;
import dev.pinion.account.Accounts;
import dev.pinion.account.ExternalAccounts;
import dev.pinion.account.PasswordSlip;
import dev.pinion.account.Permissions;
import dev.pinion.account.Person;
import dev.pinion.account.Role;
import dev.pinion.account.SignedOut;
import dev.pinion.refusal.RefusedException;
import dev.pinion.storage.PagedQuery;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/**
 * What staff do to other people's accounts. Each change to one signs it out everywhere, at once. None may leave the
 * site without an enabled admin.
 */
@Service
public class People {
    private static final String MADE_BY = """
            select account.* from roster_account join account on account.id = roster_account.account_id
            where made_by = :actor and role = 'STUDENT'
            """;

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Accounts accounts;
    private final Permissions permissions;
    private final Classes classes;
    private final ExternalAccounts external;

    People(
            JdbcClient jdbc,
            TransactionOperations transactions,
            Accounts accounts,
            Permissions permissions,
            Classes classes,
            ExternalAccounts external) {
        this.external = external;
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.accounts = accounts;
        this.permissions = permissions;
        this.classes = classes;
    }

    /** Everyone but guests, by name. */
    public List<Person> all(Account admin) {
        permissions.requireAdmin(admin);
        return Person.byName(PagedQuery.list(
                jdbc.sql("select * from account where id > :after and username is not null order by id limit :limit"),
                Person::read,
                person -> person.account().id()));
    }

    public PasswordSlip create(Account admin, String username, String displayName, Role role) {
        permissions.requireAdmin(admin);
        return accounts.createWithSlip(username, displayName, role);
    }

    /**
     * A teacher who becomes a student keeps their classes, but only admins can open them. A student whom a teacher could
     * sign in as is promoted with every way in replaced by a slip, which is then the one that is returned.
     */
    public List<PasswordSlip> changeRole(Account admin, long accountId, Role role) {
        var slips = new ArrayList<PasswordSlip>();
        change(admin, accountId, () -> {
            if (role != Role.STUDENT && external.openedByTeacher(accountId)) {
                external.closeToTeachers(accountId, OptionalLong.empty());
                slips.add(accounts.issueSlip(accounts.find(accountId).orElseThrow()));
            }
            if (role == Role.ADMIN
                    && external.person(accountId).filter(Person::hasPassword).isEmpty()) {
                throw new RefusedException(
                        "An admin signs in only with a password. Give them one with Reset password first.");
            }
            jdbc.sql("update account set role = ? where id = ?")
                    .params(role.name(), accountId)
                    .update();
        });
        return slips;
    }

    /** A disabled account keeps its work and its classes. */
    public void setDisabled(Account admin, long accountId, boolean disabled) {
        change(
                admin,
                accountId,
                () -> jdbc.sql("update account set disabled = ? where id = ?")
                        .params(disabled, accountId)
                        .update());
    }

    /** Deletes the account and, by cascade, all that is theirs. Classes that only they teach go to an admin. */
    public void erase(Account admin, long accountId) {
        change(admin, accountId, () -> {
            long heir = enabledAdmins().stream()
                    .filter(id -> id != accountId)
                    .max(Comparator.comparing(id -> id == admin.id()))
                    .orElseThrow(People::lastAdmin);
            jdbc.sql("""
                            update class_teacher own set account_id = ? where account_id = ?
                            and (select count(*) from class_teacher where class_id = own.class_id) = 1""").params(heir, accountId).update();
            jdbc.sql("delete from account where id = ?").param(accountId).update();
        });
    }

    /** The students whose accounts the actor's rosters made, and who are in no class that the actor manages. By name. */
    public List<Person> unenrolled(Account actor) {
        boolean admin = permissions.requireStaff(actor).role() == Role.ADMIN;
        return Person.byName(jdbc.sql(MADE_BY + """
                        and not exists (
                            select 1 from membership where membership.account_id = account.id
                            and (:admin or class_id in (select class_id from class_teacher where account_id = :actor)))
                        order by account.id""")
                .param("actor", actor.id())
                .param("admin", admin)
                .query(Person::read)
                .list());
    }

    /** Puts one of the actor's own students into a class, with no code. */
    public void addToClass(Account actor, long classId, long studentId) {
        classes.get(actor, classId);
        Account student = reach(actor, studentId);
        if (student.guest() || student.role() != Role.STUDENT) {
            throw new RefusedException("You can add only your own students.");
        }
        classes.enrol(classId, studentId);
    }

    /**
     * An admin may reset anyone else's. A teacher may reset a student's who is in their class or whose account they made,
     * but never a colleague's.
     */
    public PasswordSlip resetPassword(Account actor, long accountId) {
        Account current = permissions.requireStaff(actor);
        Account target = reach(actor, accountId);
        if (target.id() == actor.id()) {
            throw new RefusedException("Change your own password from the account menu.");
        }
        if (target.guest() || (current.role() != Role.ADMIN && target.role() != Role.STUDENT)) {
            throw new RefusedException("You can reset only your own students' passwords.");
        }
        external.allowOpening(current, accountId);

        return accounts.issueSlip(target);
    }

    /**
     * Resets a password and enables the account. It has no actor because it is for the command line, where being able
     * to read the data folder is the permission.
     */
    public PasswordSlip recover(String username) {
        Account account = accounts.named(username)
                .orElseThrow(
                        () -> new RefusedException(AccountRefusal.USERNAME, "No account is called " + username + "."));
        jdbc.sql("update account set disabled = false where id = ?")
                .param(account.id())
                .update();
        return accounts.issueSlip(account);
    }

    /** A student for whom the actor may give out a way in, as with {@link #resetPassword}. */
    public Account ownStudent(Account actor, long studentId) {
        Account student = reach(permissions.requireStaff(actor), studentId);
        if (student.guest() || student.role() != Role.STUDENT) {
            throw new RefusedException("That is not one of your students.");
        }
        return student;
    }

    /** An account that the actor made, or whose work they may see. */
    private Account reach(Account actor, long accountId) {
        return jdbc.sql(MADE_BY + "and account.id = :account")
                .param("actor", actor.id())
                .param("account", accountId)
                .query(Accounts::read)
                .optional()
                .orElseGet(() -> classes.requireAccessTo(actor, accountId).student());
    }

    private void change(Account admin, long accountId, Runnable change) {
        transactions.executeWithoutResult(status -> {
            // Locks first, so that two admins who remove each other at the same moment cannot both succeed.
            enabledAdmins();
            permissions.requireAdmin(admin);
            if (accounts.find(accountId).filter(found -> !found.guest()).isEmpty()) {
                throw new RefusedException("That account is no longer here.");
            }
            change.run();
            if (enabledAdmins().isEmpty()) {
                throw lastAdmin();
            }
            accounts.signOutEverywhere(new SignedOut(accountId, true));
        });
    }

    /** Holds their rows until the transaction ends. */
    private List<Long> enabledAdmins() {
        return jdbc.sql("select id from account where role = 'ADMIN' and not disabled order by id for update")
                .query((row, index) -> row.getLong("id"))
                .list();
    }

    private static RefusedException lastAdmin() {
        return new RefusedException("This is the last admin. Make someone else an admin first.");
    }
}
