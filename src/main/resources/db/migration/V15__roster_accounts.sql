-- Who made an account by importing a roster. They can still reach it once it has left their classes.
create table roster_account (
    account_id       bigint primary key references account (id) on delete cascade,
    made_by          bigint not null references account (id) on delete cascade,
    -- False if the file gave the username, or if that is not known.
    username_made_up boolean not null
);

create index roster_account_by_maker on roster_account (made_by);

-- Until now only the times showed it. An import enrols each account as it makes it, but so does signing up with a join
-- code. Only an import leaves an account that has a slip and no work, or makes three in the time that a sign-up takes.
insert into roster_account (account_id, made_by, username_made_up)
select account_id, min(owner_id), false
from (
    select account_id, owner_id, count(*) over batch as made_together, max(unused) over batch as any_unused
    from (
        select account_id, class_id, owner_id, account.created_at as made_at,
            case when one_time_password and not exists (select 1 from visit where visit.account_id = account.id and begun)
                then 1 else 0 end as unused
        from membership
        join account on account.id = account_id
        join school_class on school_class.id = class_id
        where role = 'STUDENT' and joined_at between account.created_at and account.created_at + interval '1' second
    ) enrolled_at_once
    window batch as (
        partition by class_id order by made_at
        range between interval '0.05' second preceding and interval '0.05' second following)
) batches
where made_together >= 3 or any_unused = 1
group by account_id;
