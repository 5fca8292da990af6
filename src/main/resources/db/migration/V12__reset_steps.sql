-- A teacher's reset sets the visit aside with all that hangs on it. It then has set_aside_for in place of account_id, so
-- that nothing which reads a student's progress finds it, while renames, exports and erasing still do.
alter table visit alter column account_id drop not null;

alter table visit add column set_aside_for bigint references account (id) on delete cascade;

create index visit_by_set_aside on visit (set_aside_for);

create table step_reset (
    visit_id bigint primary key references visit (id) on delete cascade,
    reset_by bigint references account (id) on delete set null,
    reset_at timestamp with time zone not null,
    -- True for what had been done since a reset, and made way when that was undone.
    by_undo  boolean not null
);
