-- True if "This is my own device" was ticked. Any other sign-in of a member ends after two hours without use.
alter table sign_in add column own_device boolean default false not null;

update sign_in set expires_at = current_timestamp + interval '2' hour
where expires_at > current_timestamp + interval '2' hour
    and account_id in (select id from account where username is not null);

-- A member said that a guest's work is not theirs, so they are not asked again until the guest does more.
create table declined_guest (
    account_id  bigint not null references account (id) on delete cascade,
    guest_id    bigint not null references account (id) on delete cascade,
    declined_at timestamp with time zone not null,
    primary key (account_id, guest_id)
);
