-- Each fault from its beginning to its end, and what the maintainer has been told of it.

create table private.faults (
  id uuid primary key default gen_random_uuid(),
  part text not null check (part in ('database', 'mail', 'site')),
  cause text not null,
  reason text,
  since timestamptz not null,
  -- When the part began to work again. The fault is over once that has lasted.
  mended_at timestamptz,
  is_over boolean not null default false,
  -- Who was told that it had begun.
  told_email text,
  told_name text,
  told_at timestamptz,
  -- A mail about it is on its way, or has failed.
  tried_at timestamptz,
  -- No more mail is owed.
  is_closed boolean not null default false
);
create unique index on private.faults (part) where not is_over;
alter table private.faults enable row level security;

create function private.note_trouble(of_part text, trouble private.trouble) returns void
language plpgsql set search_path = '' as $$
begin
  if trouble.cause is null then
    update private.faults
    set mended_at = coalesce(mended_at, now()),
      is_over = coalesce(mended_at <= now() - interval '10 minutes', false)
    where part = of_part and not is_over;
  else
    insert into private.faults (part, cause, reason, since)
    values (of_part, trouble.cause, trouble.reason, trouble.since)
    on conflict (part) where not is_over
    do update set cause = excluded.cause, reason = excluded.reason, mended_at = null;
  end if;
end $$;

-- The database can only be told afterwards that it was down. Several callers may each tell it.
create function private.note_outage(down_since timestamptz) returns void
language plpgsql set search_path = '' as $$
begin
  update private.faults set since = least(since, down_since), mended_at = now()
  where part = 'database' and not is_over;
  if not found and not exists (select from private.faults where part = 'database' and mended_at > down_since) then
    insert into private.faults (part, cause, since, mended_at) values ('database', 'database', down_since, now());
  end if;
end $$;

-- The mails that are owed now, which no other call then gets for five minutes.
create function private.claim_alarms() returns json
language plpgsql set search_path = '' as $$
declare
  name text := (select nullif(trim(maintainer_name), '') from public.maintainer);
  email text := (select nullif(lower(trim(maintainer_email)), '') from public.maintainer);
  claimed json;
begin
  delete from private.faults where is_over and mended_at < now() - interval '30 days';
  update private.faults set is_closed = true where is_over and not is_closed and email is null;
  with tried as (
    update private.faults set tried_at = now()
    where email is not null and not is_closed
      and (is_over or mended_at is null and told_email is distinct from email)
      and (tried_at is null or tried_at <= now() - interval '5 minutes')
    returning *
  )
  select json_agg(json_build_object(
    'id', id, 'cause', cause, 'reason', reason, 'since', since, 'name', name, 'email', email,
    -- If a mail about the mail service arrives, the service is working again.
    'until', case when is_over then mended_at when cause = 'mailService' then now() end,
    'wasTold', told_email is not distinct from email) order by since)
  into claimed from tried;
  return coalesce(claimed, '[]');
end $$;

-- Takes { isSiteKnown, served, perMonth, isMailOff, downSince, isScheduled, isHosted, functionsUrl }.
-- Returns the faults of this moment, and the mails that the caller is to send.
create function public.check_health(request jsonb) returns json
language plpgsql security definer set search_path = '' set timezone = 'UTC' as $$
declare
  is_scheduled boolean := request -> 'isScheduled';
  is_mail_off boolean := request -> 'isMailOff';
  last_run timestamptz;
begin
  -- Checks take turns here, and not at the writers' lock, which a restore may hold for a minute.
  select scheduled_at into last_run from private.health for update;
  update private.health set scheduled_at = now() where is_scheduled;
  update private.publishing set functions_url = request ->> 'functionsUrl' where functions_url is null;

  perform private.note_outage(down_since) from least(
    (request ->> 'downSince')::timestamptz,
    -- A hosted project's schedule stops with its database. The embedded one stops with its machine.
    case when is_scheduled and (request -> 'isHosted')::boolean and last_run < now() - interval '15 minutes'
      then last_run end) as down_since
  where down_since is not null;
  perform private.note_trouble('database', null);
  perform private.note_trouble('mail', private.mail_trouble(is_mail_off));
  perform private.note_trouble('site', case when (request -> 'isSiteKnown')::boolean
    then private.site_trouble(request -> 'served', (request ->> 'perMonth')::integer, (
      select case when mended_at is null then cause else 'mended' end
      from private.faults where part = 'site' and not is_over)) end);

  return json_build_object(
    'faults', array(
      select json_build_object(
        'part', part, 'cause', cause, 'since', since, 'reason', reason,
        'toldAt', told_at, 'toldName', coalesce(told_name, told_email))
      from private.faults where mended_at is null order by part),
    'alarms', case when is_mail_off then '[]' else private.claim_alarms() end);
end $$;

-- Takes an alarm as `check_health` gave it, once it has been sent.
create function public.mark_alarm_sent(request jsonb) returns void
language sql security definer set search_path = '' as $$
  update private.faults set
    told_email = request ->> 'email', told_name = request ->> 'name', told_at = now(), tried_at = null,
    mended_at = coalesce(mended_at, until), is_over = is_over or until is not null, is_closed = until is not null
  from cast(request ->> 'until' as timestamptz) as until
  where id = (request ->> 'id')::uuid
$$;

-- Every second minute. A run may start a little early, and a clock may be put back.
create function private.is_health_due() returns boolean
language sql stable set search_path = '' as $$
  select coalesce(scheduled_at not between now() - interval '110 seconds' and now(), true) from private.health
$$;

revoke all on function
  private.note_trouble, private.note_outage, private.claim_alarms, private.is_health_due,
  public.check_health, public.mark_alarm_sent
from public, anon, authenticated, service_role;
grant execute on function public.check_health, public.mark_alarm_sent to service_role;
