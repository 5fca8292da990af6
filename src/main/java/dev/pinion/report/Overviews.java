package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
import dev.pinion.catalog.Catalog;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Reads the whole school's figures, for an admin. What teachers and admins do in lessons is left out. */
@Service
public class Overviews {
    private final JdbcClient jdbc;
    private final Permissions permissions;
    private final Classes classes;
    private final Catalog catalog;
    private final StepRecordScan visits;

    Overviews(JdbcClient jdbc, Permissions permissions, Classes classes, Catalog catalog, StepRecordScan visits) {
        this.jdbc = jdbc;
        this.permissions = permissions;
        this.classes = classes;
        this.catalog = catalog;
        this.visits = visits;
    }

    public Overview of(Account admin, OverviewFilter filter) {
        permissions.requireAdmin(admin);
        Set<Long> staff = jdbc.sql("select id from account where role <> 'STUDENT'")
                .query((row, number) -> row.getLong(1))
                .set();
        Map<SchoolClass, Set<Long>> compared = students(
                filter.classId().map(id -> List.of(classes.get(admin, id))).orElseGet(() -> classes.managedBy(admin)),
                staff);
        Predicate<Long> counted = filter.classId().isPresent()
                ? compared.values().iterator().next()::contains
                : account -> !staff.contains(account);
        var builder = new OverviewBuilder(
                new Periods(filter),
                filter.lessonId().map(id -> catalog.find(id).stream().toList()).orElseGet(catalog::revisions));
        visits.forEach(visit -> {
            if (counted.test(visit.student)) {
                builder.add(visit);
            }
        });
        return builder.overview(compared);
    }

    private Map<SchoolClass, Set<Long>> students(List<SchoolClass> wanted, Set<Long> staff) {
        var byClass = new HashMap<Long, Set<Long>>();
        jdbc.sql("select class_id, account_id from membership").query(row -> {
            if (!staff.contains(row.getLong(2))) {
                byClass.computeIfAbsent(row.getLong(1), id -> new HashSet<>()).add(row.getLong(2));
            }
        });
        var inOrder = new LinkedHashMap<SchoolClass, Set<Long>>();
        wanted.forEach(schoolClass -> inOrder.put(schoolClass, byClass.getOrDefault(schoolClass.id(), Set.of())));
        return inOrder;
    }
}
