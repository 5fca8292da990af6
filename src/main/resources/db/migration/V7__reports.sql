-- False while the row is there only because a teacher excused or reset the step.
alter table visit add column begun boolean default true not null;

alter table visit add column excused boolean default false not null;

-- Each quarter of an hour in which a student worked on a step. Every time zone's day begins on such a quarter.
create table activity (
    visit_id   bigint not null references visit (id) on delete cascade,
    quarter_at timestamp with time zone not null,
    primary key (visit_id, quarter_at)
);

create index activity_by_time on activity (quarter_at);

create index visit_by_completion on visit (completed_at);

create index answer_by_visit on answer (visit_id, correct);
