-- The school's overview reads each table once, in order of visit, so these only slowed the writing.
drop index activity_by_time;

drop index visit_by_completion;

-- Few tasks are assisted, and the dashboards ask for those alone.
create index completion_by_credit on completion (credit, visit_id, task_id);
