-- What the student's page last opened, so that its scene stays the same when it reconnects after an edit.
alter table visit add column opened_revision varchar(64);
alter table visit add column opened_step varchar;

-- A rename moves progress to the new id. These say where an earlier revision, still open in a page, finds it now.
create table renamed_step (
    revision   varchar(64) not null references revision (hash),
    step_id    varchar not null,
    current_id varchar not null,
    primary key (revision, step_id)
);

create table renamed_task (
    revision     varchar(64) not null references revision (hash),
    current_step varchar not null,
    task_id      varchar not null,
    current_id   varchar not null,
    primary key (revision, current_step, task_id)
);
