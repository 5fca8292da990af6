-- An image that no text uses is freed. Its row stays, with the hash moved from image to freed, so that an earlier text
-- or a browser's cache never finds another picture under that path.
alter table draft_image alter column image drop not null;
alter table draft_image add column freed varchar(64);
alter table draft_image add column added_at timestamp with time zone default current_timestamp not null;
