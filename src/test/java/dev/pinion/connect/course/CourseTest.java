package dev.pinion.connect.course;

import dev.pinion.account.Account;
import dev.pinion.testing.lms.ConnectedSchool;
import dev.pinion.testing.lms.TestLms;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;

/** A school that is connected to an LMS, whose background work is done when the test says so. */
abstract class CourseTest {
    @TempDir
    Path lessons;

    @AutoClose
    ConnectedSchool school;

    Account tess;
    long classId;

    /** Tess opens the link, and the roster is read. */
    void begin(TestLms.Mode mode) throws IOException {
        school = new ConnectedSchool(lessons, mode);
        CourseLaunches.Entered entered = school.launch("tess");
        tess = entered.account();
        classId = entered.classId().orElseThrow();
        workAfter(Duration.ZERO);
    }

    void work() {
        workAfter(Duration.ofSeconds(2));
    }

    void workAfter(Duration time) {
        school.school.letPass(time);
        school.get(CourseJobs.class).sendScores(school.details().lms());
        school.get(RosterSync.class).readNext(school.details().lms());
    }

    void readRoster() {
        school.get(LinkedClasses.class).readRoster(school.school.admin(), classId);
        work();
    }
}
