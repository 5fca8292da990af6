package dev.pinion.workflow;

import dev.pinion.account.Account;
import dev.pinion.account.SignedOut;
import dev.pinion.progress.ProgressMerge;
import dev.pinion.workflow.SchemaKeys.Reference;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Makes one record of two members' accounts. The caller has made sure that they are one person's. */
@Service
public class AccountMerge {
    /** These end with the account that they were issued for. */
    private static final Set<String> NOT_MOVED = Set.of("sign_in", "ticket");

    private final JdbcClient jdbc;
    private final TransactionOperations transactions;
    private final SchemaKeys keys;
    private final ProgressMerge progress;
    private final ApplicationEventPublisher events;

    AccountMerge(
            JdbcClient jdbc,
            TransactionOperations transactions,
            SchemaKeys keys,
            ProgressMerge progress,
            ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.keys = keys;
        this.progress = progress;
        this.events = events;
    }

    /** Whatever refers to the first account comes to refer to the second, which also gets the higher of their roles. */
    public void merge(Account from, Account into) {
        transactions.executeWithoutResult(transaction -> {
            jdbc.sql("select id from account where id in (?, ?) order by id for update")
                    .params(from.id(), into.id())
                    .query()
                    .listOfRows();
            keys.references().stream()
                    .filter(reference -> reference.parent().equals("account") && !NOT_MOVED.contains(reference.table()))
                    // Work on the same step has rules of its own.
                    .filter(reference -> !(reference.table().equals("visit")
                            && reference.column().equals("account_id")))
                    .forEach(reference -> move(reference, from.id(), into.id()));
            progress.moveMember(from, into);
            jdbc.sql("""
                            update account set role = :role, opened_by_teacher =
                                (select bool_or(opened_by_teacher) from account where id in (:from, :into))
                            where id = :into""")
                    .param(
                            "role",
                            Collections.max(List.of(from.role(), into.role())).name())
                    .param("from", from.id())
                    .param("into", into.id())
                    .update();
            jdbc.sql("delete from account where id = ?").param(from.id()).update();
            events.publishEvent(new SignedOut(from.id(), false));
        });
    }

    /** Where both accounts have the same row, as in a class that both are in, the first one's stays behind. */
    private void move(Reference reference, long from, long into) {
        List<String> key = keys.primaryKey(reference.table());
        String sameRow = key.stream()
                .map(column -> "kept." + column + (column.equals(reference.column()) ? " = :into" : " = own." + column))
                .collect(Collectors.joining(" and "));
        String free = key.contains(reference.column())
                ? " and not exists (select 1 from %s kept where %s)".formatted(reference.table(), sameRow)
                : "";
        jdbc.sql("update %1$s own set %2$s = :into where %2$s = :from".formatted(reference.table(), reference.column())
                        + free)
                .param("from", from)
                .param("into", into)
                .update();
    }
}
