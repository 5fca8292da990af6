-- A class's teachers have equal rights. One that an LMS made may have none yet.
create table class_teacher (
    class_id   bigint not null references school_class (id) on delete cascade,
    account_id bigint not null references account (id) on delete cascade,
    added_at   timestamp with time zone not null,
    primary key (class_id, account_id)
);

create index class_teacher_by_account on class_teacher (account_id);

insert into class_teacher (class_id, account_id, added_at) select id, owner_id, created_at from school_class;

alter table school_class drop column owner_id;

-- Who may edit and publish a draft beside its owner.
create table draft_editor (
    draft_id   varchar(36) not null references draft (id) on delete cascade,
    account_id bigint not null references account (id) on delete cascade,
    primary key (draft_id, account_id)
);
