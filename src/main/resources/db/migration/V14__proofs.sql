-- The version of the engine on which the revision was last proved solvable. With any other, it is proved again.
alter table revision add column proved_on_engine varchar;
