package dev.pinion.classroom;

import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** What an LMS may do to a class that it made. Nothing here checks a permission. Call it in a transaction. */
@Service
public class ExternalRosters {
    private final JdbcClient jdbc;
    private final Classes classes;

    ExternalRosters(JdbcClient jdbc, Classes classes) {
        this.jdbc = jdbc;
        this.classes = classes;
    }

    /** Its join code has expired from the start, since the LMS says who is in it. */
    public long createClass(String name) {
        return classes.insert(name, Duration.ZERO);
    }

    public void addStudent(long classId, long accountId) {
        classes.enrol(classId, accountId);
        demoteIfIdle(accountId);
    }

    public void removeStudent(long classId, long accountId) {
        jdbc.sql("delete from membership where class_id = ? and account_id = ?")
                .params(classId, accountId)
                .update();
    }

    /** Returns true if that made a student an instructor. */
    public boolean addTeacher(long classId, long accountId) {
        classes.lock(classId);
        boolean promoted = jdbc.sql("update account set role = 'INSTRUCTOR' where id = ? and role = 'STUDENT'")
                        .param(accountId)
                        .update()
                > 0;
        if (promoted) {
            // A teacher whom an admin demoted must not get their old classes and students back this way.
            jdbc.sql("delete from class_teacher where account_id = ?")
                    .param(accountId)
                    .update();
            jdbc.sql("delete from roster_account where made_by = ?")
                    .param(accountId)
                    .update();
        }
        removeStudent(classId, accountId);
        classes.addTeacher(classId, accountId);
        return promoted;
    }

    public void removeTeacher(long classId, long accountId) {
        jdbc.sql("delete from class_teacher where class_id = ? and account_id = ?")
                .params(classId, accountId)
                .update();
        demoteIfIdle(accountId);
    }

    private void demoteIfIdle(long accountId) {
        jdbc.sql("""
                        update account set role = 'STUDENT' where id = ? and role = 'INSTRUCTOR'
                        and not exists (select 1 from class_teacher where account_id = account.id)""").param(accountId).update();
    }
}
