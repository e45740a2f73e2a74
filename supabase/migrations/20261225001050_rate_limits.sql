-- How often something has happened in the past hour, for the functions' rate limits.

create table private.recent_uses (
  counter text not null,
  used_at timestamptz not null default now()
);
create index on private.recent_uses (counter);
alter table private.recent_uses enable row level security;

-- Counts one more use, unless the hour's allowance is spent. Returns whether it did.
create function private.use_allowance(of_counter text, per_hour integer) returns boolean
language plpgsql set search_path = '' as $$
begin
  -- Else two calls could each take the last one.
  perform sync.take_turn();
  delete from private.recent_uses where used_at < now() - interval '1 hour';
  insert into private.recent_uses (counter) select of_counter
  where (select count(*) from private.recent_uses where counter = of_counter) < per_hour;
  return found;
end $$;

revoke all on function private.use_allowance from public;
