-- What a task that "Show me" or a limit on tries gave away is worth in this class.
alter table school_class add column assisted_percent integer default 0 not null;

-- When a goal was given away that has since been earned. Until then it had its assisted worth.
alter table completion add column assisted_at timestamp with time zone;

-- One student's later due date. It outlasts a slip, such as removing the student or withdrawing the lesson.
create table extension (
    class_id   bigint not null references school_class (id) on delete cascade,
    lesson_id  varchar not null,
    account_id bigint not null references account (id) on delete cascade,
    due_at     timestamp with time zone not null,
    primary key (class_id, lesson_id, account_id)
);

create index extension_by_account on extension (account_id);
