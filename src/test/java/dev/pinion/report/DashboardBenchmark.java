package dev.pinion.report;

import com.sun.management.ThreadMXBean;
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
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Times the reading behind each dashboard, on an H2 file that holds a {@link MadeUpYear}. Its arguments are the numbers
 * of students to try: 2,000 and 20,000 by default. Writing the larger takes minutes, and 2 GB in
 * {@code target/dashboard-benchmark}.
 */
public final class DashboardBenchmark {
    private static final int WARM_UPS = 3;
    private static final int RUNS = 5;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private record Cost(double wallMillis, double cpuMillis, double allocatedMegabytes) {}

    private final AnnotationConfigApplicationContext services;
    private final JdbcClient jdbc;

    private DashboardBenchmark(AnnotationConfigApplicationContext services) {
        this.services = services;
        jdbc = services.getBean(JdbcClient.class);
    }

    public static void main(String[] arguments) {
        for (String students : arguments.length > 0 ? arguments : new String[] {"2000", "20000"}) {
            Path file =
                    Path.of("target", "dashboard-benchmark", students, "pinion").toAbsolutePath();
            try (var database = new HikariDataSource()) {
                database.setJdbcUrl("jdbc:h2:retry:" + file + ";QUERY_CACHE_SIZE=128");
                database.setUsername("sa");
                try (var services = services(database)) {
                    new DashboardBenchmark(services).run(Integer.parseInt(students));
                }
            }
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

    private void run(int students) {
        List<Revision> course = services.getBean(Catalog.class).revisions();
        if (count("account") == 0) {
            new MadeUpYear(services.getBean(JdbcTemplate.class), course, students).write();
        }
        if (count("attempt") != (long) students * MadeUpYear.ATTEMPTS_EACH) {
            throw new IllegalStateException("An earlier run was cut short. Delete target/dashboard-benchmark.");
        }
        System.out.printf("%n%,d students", students);
        Stream.of("attempt", "visit", "completion", "answer", "hint", "activity")
                .forEach(table -> System.out.printf(", %s %,d", table, count(table)));
        System.out.printf(
                "%n%-38s %9s %9s %9s %13s%n", "Median of " + RUNS, "first ms", "wall ms", "CPU ms", "allocated MB");
        dashboards(course.getFirst()).forEach(this::report);
    }

    /** Each makes the calls that its page makes. */
    private Map<String, Runnable> dashboards(Revision revision) {
        Account admin = services.getBean(Accounts.class).find(MadeUpYear.ADMIN).orElseThrow();
        Lesson lesson = revision.lesson();
        ClassGrids grids = services.getBean(ClassGrids.class);
        Classes classes = services.getBean(Classes.class);
        var pages = new LinkedHashMap<String, Runnable>();
        var year = new OverviewFilter(
                Optional.empty(),
                Optional.empty(),
                MadeUpYear.FIRST_DAY,
                MadeUpYear.FIRST_DAY.plusYears(1),
                ZoneOffset.UTC);
        var narrow = new OverviewFilter(
                Optional.of(MadeUpYear.ONE_CLASS), Optional.of(lesson.id()), year.from(), year.to(), year.zone());
        pages.put("School, whole year", () -> services.getBean(Overviews.class).of(admin, year));
        pages.put(
                "School, one class and lesson",
                () -> services.getBean(Overviews.class).of(admin, narrow));
        pages.put("People", () -> services.getBean(People.class).all(admin));
        pages.put(
                "Classes, an admin's list",
                () -> classes.managedBy(admin).forEach(each -> {
                    classes.members(admin, each.id());
                    services.getBean(Assignments.class).inClass(admin, each.id());
                }));
        pages.put(
                "Who is stuck, in a teacher's 6 classes",
                () -> LongStream.range(0, 6).forEach(nth -> grids.needingHelp(admin, MadeUpYear.ONE_CLASS + nth)));
        for (long classId : List.of(MadeUpYear.ONE_CLASS, MadeUpYear.EVERYONE)) {
            String size =
                    ", class of %,d".formatted(classes.members(admin, classId).size());
            pages.put("Progress" + size, () -> {
                grids.begun(admin, classId);
                grids.of(admin, classId, lesson);
                grids.needingHelp(admin, classId);
            });
            pages.put("Steps" + size, () -> {
                grids.begun(admin, classId);
                services.getBean(StepStatistics.class).of(admin, classId, lesson);
            });
            pages.put(
                    "Gradebook" + size,
                    () -> services.getBean(Gradebooks.class).of(admin, classId).xlsx());
        }
        var stepRef = new StepRef(revision, lesson.steps().get(1));
        pages.put(
                "A student's work",
                () -> services.getBean(StudentWorkQuery.class).of(admin, MadeUpYear.FIRST_STUDENT, stepRef));
        return pages;
    }

    private void report(String name, Runnable page) {
        List<Cost> all =
                Stream.generate(() -> measure(page)).limit(WARM_UPS + RUNS).toList();
        List<Cost> warm = all.subList(WARM_UPS, all.size());
        System.out.printf(
                "%-38s %9.0f %9.0f %9.0f %13.1f%n",
                name,
                all.getFirst().wallMillis(),
                Median.of(warm.stream().mapToDouble(Cost::wallMillis)),
                Median.of(warm.stream().mapToDouble(Cost::cpuMillis)),
                Median.of(warm.stream().mapToDouble(Cost::allocatedMegabytes)));
    }

    private Cost measure(Runnable page) {
        // H2 gives a query its previous result until one of its tables changes, as they always do in a real school.
        List.of(
                        "account set role = role",
                        "membership set joined_at = joined_at",
                        "visit set seed = seed",
                        "completion set credit = credit",
                        "answer set seed = seed",
                        "hint set shown_at = shown_at",
                        "prediction set predicted = predicted",
                        "activity set quarter_at = quarter_at",
                        "attempt set passed = passed")
                .forEach(change ->
                        jdbc.sql("update " + change + " fetch first row only").update());
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        long cpu = THREADS.getCurrentThreadCpuTime();
        long wall = System.nanoTime();
        page.run();
        return new Cost(
                (System.nanoTime() - wall) / 1e6,
                (THREADS.getCurrentThreadCpuTime() - cpu) / 1e6,
                (THREADS.getCurrentThreadAllocatedBytes() - bytes) / 1e6);
    }

    private long count(String table) {
        return jdbc.sql("select count(*) from " + table).query(Long.class).single();
    }
}
