-- True for a step that a release added after the student had finished the lesson. It is theirs to do or to leave.
alter table visit add column extra boolean default false not null;

-- The version of the engine on which a revision that was being served failed its proof, and why.
alter table revision add column failed_on_engine varchar;

create table proof_error (
    revision    varchar(64) not null references revision (hash),
    number      integer not null,
    at_line     integer not null,
    at_column   integer not null,
    message     varchar not null,
    primary key (revision, number)
);
