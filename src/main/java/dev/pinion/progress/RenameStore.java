package dev.pinion.progress;

import dev.pinion.catalog.Revision;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Moves progress to new ids, and keeps the {@code renamed_} tables by which earlier revisions follow it there. */
class RenameStore {
    private static final String TEMPORARY = "~";
    private static final String OF_LESSON = " revision in (select hash from revision where lesson_id = :lesson)";
    private static final String OF_TASK =
            " task_id = :old and visit_id in (select id from visit where lesson_id = :lesson and step_id = :step)";

    private static final List<String> RENAME_TASK = List.of(
            "update completion set task_id = :new where" + OF_TASK,
            "update answer set task_id = :new where" + OF_TASK,
            "update prediction set task_id = :new where" + OF_TASK,
            "update hint set task_id = :new where" + OF_TASK,
            "update answer_draft set task_id = :new where" + OF_TASK,
            // Reports read a visit's tasks again only once its own row has been written.
            "update visit set seed = seed where lesson_id = :lesson and step_id = :step",
            "update projection set task_id = :new where lesson_id = :lesson and step_id = :step and task_id = :old",
            "update renamed_task set current_id = :new where current_step = :step and current_id = :old and"
                    + OF_LESSON,
            """
            insert into renamed_task (revision, current_step, task_id, current_id)
            select hash, :step, :old, :new from revision where lesson_id = :lesson
            and hash not in (select revision from renamed_task where current_step = :step and task_id = :old)""");

    private static final List<String> RENAME_STEP = List.of(
            "update visit set step_id = :new where lesson_id = :lesson and step_id = :old",
            "update teacher_comment set step_id = :new where lesson_id = :lesson and step_id = :old",
            "update pacing set sent_step = :new where lesson_id = :lesson and sent_step = :old",
            "update pacing set start_step = :new where lesson_id = :lesson and start_step = :old",
            "update held_step set step_id = :new where step_id = :old and class_id in (select class_id from pacing where lesson_id = :lesson)",
            "update projection set step_id = :new where lesson_id = :lesson and step_id = :old",
            // A removed step that nobody worked on may have left a curve under the new id.
            "delete from class_curve where lesson_id = :lesson and step_id = :new",
            "update class_curve set step_id = :new where lesson_id = :lesson and step_id = :old",
            "delete from renamed_task where current_step = :new and" + OF_LESSON,
            "update renamed_task set current_step = :new where current_step = :old and" + OF_LESSON,
            "update renamed_step set current_id = :new where current_id = :old and" + OF_LESSON,
            """
            insert into renamed_step (revision, step_id, current_id)
            select hash, :old, :new from revision where lesson_id = :lesson
            and hash not in (select revision from renamed_step where step_id = :old)""");

    private final JdbcClient jdbc;

    RenameStore(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    RenamedIds ids(Revision revision) {
        return ids(revision.hash());
    }

    RenamedIds ids(String revision) {
        var renamed = new HashMap<StepOrTaskId, String>();
        jdbc.sql("""
                select step_id, null, current_id from renamed_step where revision = :revision
                union all select current_step, task_id, current_id from renamed_task where revision = :revision""").param("revision", revision).query(row -> {
            renamed.put(new StepOrTaskId(row.getString(1), Optional.ofNullable(row.getString(2))), row.getString(3));
        });
        return new RenamedIds(renamed);
    }

    /** Either all of steps or all of tasks. Each goes by way of a temporary id, since ids may shift along or change places. */
    void apply(String lessonId, List<IdRename> renames) {
        if (renames.isEmpty()) {
            return;
        }
        renames.forEach(rename -> apply(lessonId, new IdRename(rename.from(), TEMPORARY + rename.to())));
        renames.forEach(rename ->
                apply(lessonId, new IdRename(rename.from().withId(TEMPORARY + rename.to()), rename.to())));
        jdbc.sql("delete from renamed_step where step_id like ?")
                .param(TEMPORARY + "%")
                .update();
        jdbc.sql("delete from renamed_task where task_id like ?")
                .param(TEMPORARY + "%")
                .update();
    }

    private void apply(String lessonId, IdRename rename) {
        StepOrTaskId from = rename.from();
        for (String statement : from.task().isPresent() ? RENAME_TASK : RENAME_STEP) {
            jdbc.sql(statement)
                    .param("lesson", lessonId)
                    .param("step", from.step())
                    .param("old", from.id())
                    .param("new", rename.to())
                    .update();
        }
    }

    /** What a step that has since been renamed is stored under, by the latest revision that had it. */
    Optional<String> currentId(String lessonId, String formerId) {
        return jdbc.sql("""
                select current_id from renamed_step join revision on hash = revision
                where lesson_id = ? and step_id = ? order by created_at desc limit 1""").params(lessonId, formerId).query(String.class).optional();
    }

    /** The ids of the revision that is being served are the stored ones, even if it is an old one come back. */
    void makeCurrent(Revision revision) {
        jdbc.sql("delete from moved_question where from_revision = ?")
                .param(revision.hash())
                .update();
        jdbc.sql("delete from renamed_step where revision = ?")
                .param(revision.hash())
                .update();
        jdbc.sql("delete from renamed_task where revision = ?")
                .param(revision.hash())
                .update();
    }
}
