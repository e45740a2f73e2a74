-- The site is static, and its version moves only on a write. So the schedule writes what has fallen
-- due, and the site is then published as after any edit.

-- A person's name, or else their email. The nil id stands for the schedule, so nobody goes by its name.
create or replace function sync.author(user_id uuid) returns text
language plpgsql stable set search_path = '' as $$
begin
  return case when user_id = '00000000-0000-0000-0000-000000000000' then 'schedule'
    else (select coalesce(nullif(name, 'schedule'), email) from private.people where id = user_id) end;
end $$;

create function sync.day_in_bahrain(moment timestamptz) returns date
language sql immutable set search_path = '' as $$
  select (moment at time zone interval '+03:00')::date
$$;

-- Whether the clock has changed what the site shows since the last public change. Every publish of
-- that change began after it, and so already shows anything earlier.
create function private.has_clock_changed_site() returns boolean
language sql stable set search_path = '' as $$
  select exists (
    select from public.notices, unnest(array[starts_at, ends_at]) as moment
    where not is_draft and moment > since and moment <= now()
  ) or exists (
    -- The site lists the hours of the coming seven days, so each midnight changes it, from a week
    -- before special hours begin until they have ended.
    select from public.special_hours
    where not is_draft and last_day < today
      and starts_on - 7 <= today and coalesce(ends_on, starts_on) >= last_day)
  from cast(public.site_version() ->> 'changedAt' as timestamptz) as since,
    sync.day_in_bahrain(since) as last_day, sync.day_in_bahrain(now()) as today
$$;

-- Does what has fallen due, however long ago. It is harmless to repeat, and takes the writers' lock
-- only when there is work. Returns a sentence for each row that it could not publish.
create function private.keep_time() returns setof text
language plpgsql set search_path = '' as $$
declare
  scheduled record;
  due uuid;
  written bigint;
  problem text;
begin
  for scheduled in
    select relname::text collate "default" as name,
      exists (select from pg_attribute where attrelid = tgrelid and attname = 'date') as is_dated
    from pg_trigger
    join pg_class on pg_class.oid = tgrelid
    join pg_attribute on attrelid = tgrelid and attname = 'publish_at'
    where tgname = 'sync_log'
  loop
    for due in execute format(
      'select id from public.%I where is_draft and publish_at <= now() order by publish_at',
      scheduled.name)
    loop
      begin
        -- The condition is repeated, since an edit may have been saved while this waited its turn.
        execute format(
          'update public.%I set is_draft = false, publish_at = null %s
           where id = $1 and is_draft and publish_at <= now()',
          scheduled.name,
          case when scheduled.is_dated then ', date = sync.day_in_bahrain(publish_at)' end)
        using due;
        get diagnostics written = row_count;
        update sync.log set changed_by = '00000000-0000-0000-0000-000000000000'
        where written > 0 and table_name = scheduled.name and row_id = due and is_latest;
      exception when others then
        problem := format('%s %s was not published: %s', scheduled.name, due, sqlerrm);
        raise warning '%', problem;
        return next problem;
      end;
    end loop;
  end loop;

  if private.has_clock_changed_site() then
    perform sync.take_turn();
    -- The entry is no row's latest, so devices, History and Trash never see it, and it moves no date
    -- in the sitemap. It has no data, so a static host's build is as urgent as for a removal.
    insert into sync.log (table_name, row_id, is_latest, is_public)
    select 'clock', '00000000-0000-0000-0000-000000000000', false, true
    where private.has_clock_changed_site();
  end if;
end $$;

-- Adjusts a device's operation for what the schedule has done, or would have done, meanwhile.
create function sync.meet_schedule(operation jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  seen jsonb := coalesce(operation -> 'base', '{}');
  sent jsonb := coalesce(operation -> 'values', '{}');
  stored jsonb;
  seen_time timestamptz;
  has_fallen_due boolean;
begin
  if (seen ? 'publish_at' or sent ? 'publish_at' or operation ->> 'kind' = 'restore') is not true then
    return operation;
  end if;
  stored := coalesce(sync.last_data(operation ->> 'table', (operation ->> 'id')::uuid), seen);

  if not sync.is_present(operation ->> 'table', (operation ->> 'id')::uuid) then
    -- A draft whose time passed while it was in the trash comes back as a plain draft.
    if operation ->> 'kind' = 'restore'
      and ((stored || sent) ->> 'publish_at')::timestamptz <= now()
    then
      return operation || jsonb_build_object('values', sent || '{"publish_at": null}');
    end if;
    return operation;
  end if;

  seen_time := seen ->> 'publish_at';
  has_fallen_due := seen_time <= now() and stored ->> 'publish_at' is null;
  -- The schedule's change is nobody's edit, so nothing conflicts with it.
  if has_fallen_due then
    seen := seen || jsonb_build_object('is_draft', stored -> 'is_draft', 'publish_at', null);
    if (stored ->> 'date')::date = sync.day_in_bahrain(seen_time) then
      seen := seen || jsonb_build_object('date', stored -> 'date');
    end if;
  end if;
  -- Whoever chose a time, or took back the one that has passed, wants a draft.
  if operation ->> 'kind' = 'update' and sent ? 'publish_at' and not sent ? 'is_draft'
    and (has_fallen_due or sent ->> 'publish_at' is not null)
  then
    seen := seen || jsonb_build_object('is_draft', stored -> 'is_draft');
    sent := sent || '{"is_draft": true}';
  end if;
  return operation || jsonb_build_object('base', seen, 'values', sent);
end $$;

revoke all on function
  private.has_clock_changed_site, private.keep_time, sync.day_in_bahrain, sync.meet_schedule
from public;
grant execute on function sync.day_in_bahrain, sync.meet_schedule to authenticated;

-- The embedded backend has neither extension, and keeps the schedule itself.
do $$
begin
  if (select count(*) from pg_available_extensions where name in ('pg_cron', 'pg_net')) = 2 then
    call private.start_schedule();
  end if;
end $$;
