package dev.pinion.report;

import dev.pinion.account.Account;
import dev.pinion.account.Permissions;
import dev.pinion.catalog.Catalog;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.report.visit.VisitBatch;
import dev.pinion.report.visit.VisitBatches;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Reads the whole school's figures, for an admin. What teachers and admins do in lessons is left out. */
@Service
public class Overviews {
    private final JdbcClient jdbc;
    private final Permissions permissions;
    private final Classes classes;
    private final Catalog catalog;
    private final VisitBatches batches;

    Overviews(JdbcClient jdbc, Permissions permissions, Classes classes, Catalog catalog, VisitBatches batches) {
        this.jdbc = jdbc;
        this.permissions = permissions;
        this.classes = classes;
        this.catalog = catalog;
        this.batches = batches;
    }

    public Overview of(Account admin, OverviewFilter filter) {
        permissions.requireAdmin(admin);
        Set<Long> staff = jdbc.sql("select id from account where role <> 'STUDENT'")
                .query((row, number) -> row.getLong(1))
                .set();
        var compared = new LinkedHashMap<SchoolClass, List<Long>>();
        filter.classId()
                .map(id -> List.of(classes.get(admin, id)))
                .orElseGet(() -> classes.managedBy(admin))
                .forEach(schoolClass -> compared.put(
                        schoolClass,
                        batches.members(schoolClass.id()).stream()
                                .filter(member -> !staff.contains(member))
                                .toList()));
        var builder = new OverviewBuilder(
                new Periods(filter),
                filter.lessonId().map(id -> catalog.find(id).stream().toList()).orElseGet(catalog::revisions));
        for (VisitBatch batch : filter.classId()
                .map(id -> batches.ofClass(id, filter.lessonId()))
                .orElseGet(() -> batches.ofSchool(filter.lessonId()))) {
            StepRecordScan.read(batch).stream()
                    .filter(visit -> !staff.contains(visit.student))
                    .forEach(builder::add);
        }
        return builder.overview(compared);
    }
}
