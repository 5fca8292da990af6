package dev.pinion.report;

import com.zaxxer.hikari.HikariDataSource;
import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.catalog.Catalog;
import dev.pinion.catalog.Revision;
import dev.pinion.catalog.StepRef;
import dev.pinion.classroom.Classes;
import dev.pinion.classroom.People;
import dev.pinion.lesson.Lesson;
import dev.pinion.progress.Assignments;
import dev.pinion.report.score.Scores;
import dev.pinion.report.visit.VisitBatches;
import dev.pinion.storage.H2File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** A {@link MadeUpYear} in an H2 file that is opened as a server opens it, and the reading behind each dashboard. */
final class MadeUpSchool implements AutoCloseable {
    private final HikariDataSource database;
    private final AnnotationConfigApplicationContext services;
    private final JdbcClient jdbc;

    /** Fills the folder unless it has been filled before. */
    MadeUpSchool(Path folder, int students) throws IOException, SQLException {
        var file = new H2File(folder);
        if (!Files.exists(file.file())) {
            Files.createDirectories(folder);
            file.create(empty -> fill(empty, students));
        }
        database = file.openPool();
        services = services(database);
        jdbc = services.getBean(JdbcClient.class);
    }

    private static void fill(DataSource empty, int students) {
        try (var services = services(empty)) {
            new MadeUpYear(
                            services.getBean(JdbcTemplate.class),
                            services.getBean(Catalog.class).revisions(),
                            students)
                    .write();
        }
    }

    private static AnnotationConfigApplicationContext services(DataSource database) {
        Flyway.configure().dataSource(database).load().migrate();
        var context = new AnnotationConfigApplicationContext();
        context.getEnvironment().getSystemProperties().put("pinion.lessons", "lessons");
        context.registerBean(JdbcTemplate.class, () -> new JdbcTemplate(database));
        context.registerBean(JdbcClient.class, () -> JdbcClient.create(database));
        context.registerBean(
                TransactionTemplate.class, () -> new TransactionTemplate(new DataSourceTransactionManager(database)));
        context.registerBean(Clock.class, Clock::systemUTC);
        context.scan(
                "dev.pinion.account",
                "dev.pinion.classroom",
                "dev.pinion.catalog",
                "dev.pinion.progress",
                "dev.pinion.report");
        context.refresh();
        return context;
    }

    String rowCounts() {
        return Stream.of("attempt", "visit", "completion", "answer", "hint", "activity")
                .map(table -> "%s %,d".formatted(table, count(table)))
                .collect(Collectors.joining(", "));
    }

    /** Each makes the calls that its page makes, and returns what the page is given. */
    Map<String, Supplier<?>> readings() {
        Revision revision = services.getBean(Catalog.class).revisions().getFirst();
        Account admin = services.getBean(Accounts.class).find(MadeUpYear.ADMIN).orElseThrow();
        Lesson lesson = revision.lesson();
        ClassGrids grids = services.getBean(ClassGrids.class);
        Classes classes = services.getBean(Classes.class);
        var pages = new LinkedHashMap<String, Supplier<?>>();
        var year = new OverviewFilter(
                Optional.empty(),
                Optional.empty(),
                MadeUpYear.FIRST_DAY,
                MadeUpYear.FIRST_DAY.plusYears(1),
                ZoneOffset.UTC);
        var narrow = new OverviewFilter(
                Optional.of(MadeUpYear.ONE_CLASS), Optional.of(lesson.id()), year.from(), year.to(), year.zone());
        pages.put("School, whole year", () -> services.getBean(Overviews.class).of(admin, year));
        var month = new OverviewFilter(
                Optional.empty(),
                Optional.empty(),
                year.from().plusMonths(6),
                year.from().plusMonths(7),
                year.zone());
        pages.put("School, one month", () -> services.getBean(Overviews.class).of(admin, month));
        pages.put(
                "School, one class and lesson",
                () -> services.getBean(Overviews.class).of(admin, narrow));
        pages.put("People", () -> services.getBean(People.class).all(admin));
        pages.put(
                "Classes, an admin's list",
                () -> classes.managedBy(admin).stream()
                        .map(each -> List.of(
                                classes.size(admin, each.id()),
                                services.getBean(Assignments.class).inClass(admin, each.id())))
                        .toList());
        pages.put(
                "Who is stuck, in a teacher's 6 classes",
                () -> LongStream.range(0, 6)
                        .mapToObj(nth -> grids.needingHelp(admin, MadeUpYear.ONE_CLASS + nth))
                        .toList());
        Gradebooks gradebooks = services.getBean(Gradebooks.class);
        for (long classId : List.of(MadeUpYear.ONE_CLASS, MadeUpYear.EVERYONE)) {
            String size = classId == MadeUpYear.EVERYONE
                    ? ", class of everyone"
                    : ", class of " + classes.size(admin, classId);
            pages.put(
                    "Progress" + size,
                    () -> List.of(grids.begun(admin, classId), grids.progress(admin, classId, lesson)));
            pages.put(
                    "Steps" + size,
                    () -> List.of(
                            grids.begun(admin, classId),
                            services.getBean(StepStatistics.class).of(admin, classId, lesson),
                            classes.size(admin, classId)));
            pages.put(
                    "Grades" + size,
                    () -> List.of(
                            grids.begun(admin, classId),
                            services.getBean(Scores.class).inClass(admin, classId, lesson)));
            pages.put(
                    "Gradebook as XLSX" + size,
                    () -> gradebooks.of(admin, classId).xlsx());
            pages.put(
                    "Gradebook as CSV" + size,
                    () -> gradebooks.of(admin, classId).csv());
        }
        var stepRef = new StepRef(revision, lesson.steps().get(1));
        pages.put(
                "A student's work",
                () -> services.getBean(StudentWorkQuery.class).of(admin, MadeUpYear.FIRST_STUDENT, stepRef));
        return pages;
    }

    /** As when students are at work: the newest hundredth of the visits changes. */
    void changeNewestVisits() {
        change("id > %d and mod(id, 25) = 0".formatted(count("visit") * 99 / 100));
    }

    /** So that nothing which has been kept of the visits can be used, as after a start. */
    void changeEveryRange() {
        change("id in (select x * %d + 1 from system_range(0, %d))"
                .formatted(VisitBatches.IDS_AT_A_TIME, count("visit") / VisitBatches.IDS_AT_A_TIME));
    }

    /** H2 gives a query its previous result until one of its tables changes, as they all do in a real school. */
    private void change(String visits) {
        services.getBean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            jdbc.sql("update visit set seed = seed where " + visits).update();
            List.of(
                            "account set role = role",
                            "school_class set name = name",
                            "membership set joined_at = joined_at",
                            "completion set credit = credit",
                            "answer set seed = seed",
                            "hint set shown_at = shown_at",
                            "prediction set predicted = predicted",
                            "activity set quarter_at = quarter_at",
                            "attempt set passed = passed")
                    .forEach(change -> jdbc.sql("update " + change + " fetch first row only")
                            .update());
        });
    }

    @Override
    public void close() {
        services.close();
        database.close();
    }

    private long count(String table) {
        return jdbc.sql("select count(*) from " + table).query(Long.class).single();
    }
}
