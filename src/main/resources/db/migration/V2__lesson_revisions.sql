-- A revision is named by the hash of its text and images, and never changes.
create table revision (
    hash       varchar(64) primary key,
    lesson_id  varchar not null,
    -- The file's or folder's name, which gives the lesson its default id and title.
    name       varchar not null,
    source     bytea not null,
    created_at timestamp with time zone not null
);

create index revision_by_lesson on revision (lesson_id, created_at);

-- Stored once, however many revisions show it.
create table image (
    hash    varchar(64) primary key,
    content bytea not null
);

create table revision_image (
    revision varchar(64) not null references revision (hash),
    path     varchar not null,
    image    varchar(64) not null references image (hash),
    primary key (revision, path)
);
