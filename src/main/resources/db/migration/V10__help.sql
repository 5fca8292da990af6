-- Failed attempts since a goal of the step was last earned or shown. They unlock "Show me" and mark a student as stuck.
alter table visit add column failures integer default 0 not null;

-- What active_millis was when a goal of the step was last earned or shown.
alter table visit add column progressed_millis bigint default 0 not null;

-- The seed before "Try it yourself", so that an attempt which was under way on it can still be stored.
alter table visit add column previous_seed bigint;

-- True for a goal that was earned after "Show me" had given it away, or had played the solution on the same numbers.
alter table completion add column after_help boolean default false not null;

-- The scene as it was when the prediction was locked in, on which its outcome is measured.
alter table prediction add column seed bigint default 0 not null;

alter table prediction add column settings varchar;

update prediction set
    seed = (select seed from visit where visit.id = prediction.visit_id),
    settings = (select settings from visit where visit.id = prediction.visit_id);

update visit set failures = attempts where passes = 0 and solution_shown_at is null;

update visit set failures = (
    select count(*) from attempt
    where attempt.visit_id = visit.id and not attempt.passed and attempt.recorded_at > (
        select max(completion.completed_at) from completion
        where completion.visit_id = visit.id and completion.run is not null))
where passes > 0 and attempts > passes and solution_shown_at is null;
