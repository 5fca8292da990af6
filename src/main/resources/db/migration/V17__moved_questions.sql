-- An edit moved a question to another step. The ids are those of the two revisions, whatever is renamed later.
create table moved_question (
    from_revision varchar(64) not null references revision (hash),
    from_step     varchar not null,
    from_task     varchar not null,
    to_revision   varchar(64) not null references revision (hash),
    to_step       varchar not null,
    to_task       varchar not null,
    primary key (from_revision, from_step, from_task)
);

-- Reports count only the wrong answers to a step's present questions, and read them from the index alone.
drop index answer_by_visit;
create index answer_by_visit on answer (visit_id, correct, task_id);
