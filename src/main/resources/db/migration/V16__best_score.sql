-- The highest score of the student's own attempts, at a step whose scene keeps one.
alter table visit add column best_score double precision;
