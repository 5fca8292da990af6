package dev.pinion.classroom;

import dev.pinion.account.Account;
import dev.pinion.account.Person;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Who teaches a class. Each of them has every right over it, also to add or remove another. */
@Service
public class CoTeachers {
    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final Classes classes;

    CoTeachers(JdbcClient jdbc, TransactionOperations transactions, Classes classes) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.classes = classes;
    }

    /** The staff who do not teach the class, by name. */
    public List<Account> candidates(Account actor, long classId) {
        SchoolClass schoolClass = classes.get(actor, classId);
        return Person.byName(jdbc.sql("select * from account where role <> 'STUDENT' and not disabled order by id")
                        .query(Person::read)
                        .list())
                .stream()
                .map(Person::account)
                .filter(account -> !schoolClass.taughtBy(account))
                .toList();
    }

    public void add(Account actor, long classId, long colleagueId) {
        if (candidates(actor, classId).stream().noneMatch(candidate -> candidate.id() == colleagueId)) {
            throw new RefusedException("They teach this class already, or are no longer a teacher.");
        }
        classes.addTeacher(classId, colleagueId);
    }

    /** A teacher may leave too, unless nobody who can open the class would be left. */
    public void remove(Account actor, long classId, long colleagueId) {
        transactions.executeWithoutResult(transaction -> {
            classes.lock(classId);
            classes.get(actor, classId);
            boolean anotherStays = jdbc.sql("""
                            select count(*) > 0 from class_teacher join account on account.id = account_id
                            where class_id = ? and account_id <> ? and role <> 'STUDENT' and not disabled""")
                    .params(classId, colleagueId)
                    .query(Boolean.class)
                    .single();
            if (!anotherStays) {
                throw new RefusedException("A class needs a teacher. Add another first.");
            }
            jdbc.sql("delete from class_teacher where class_id = ? and account_id = ?")
                    .params(classId, colleagueId)
                    .update();
        });
    }
}
