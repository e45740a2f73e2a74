-- When to ask a static host for a new build. The function `publish-site` does the asking.

create table private.publishing (
  only_row boolean primary key default true check (only_row),
  -- How the schedule reaches the function, which records its own address when it is first called.
  function_url text,
  token uuid not null default gen_random_uuid(),
  -- What the site was last seen serving, and since when that has been out of date.
  served jsonb,
  behind_since timestamptz,
  requested jsonb,
  requested_at timestamptz,
  -- Requests since one last led to a new site, and why the latest was not taken.
  attempts integer not null default 0,
  failure text
);
insert into private.publishing default values;
alter table private.publishing enable row level security;

-- Takes { served, isUrgent, quietSeconds, functionUrl }. Returns how things stand. When a
-- build is due, it is recorded as requested, so that only one of several callers asks for it.
create function public.claim_build(request jsonb) returns json
language plpgsql security definer set search_path = '' as $$
declare
  latest jsonb := public.site_version();
  serving jsonb := nullif(request -> 'served', 'null');
  known private.publishing;
  patience interval;
  is_due boolean;
begin
  select * into known from private.publishing for update;
  if serving = latest
    or (serving <> known.served and serving -> 'version' >= known.requested -> 'version')
  then
    known.attempts := 0;
    known.failure := null;
    known.behind_since := null;
  end if;

  -- A build is given ten minutes, and a refused request one. Each repeat for the same content
  -- doubles that, up to about ten hours, since a host counts builds.
  patience := case when known.failure is null then interval '10 minutes' else '1 minute' end
    * case when known.requested = latest then 2 ^ least(known.attempts - 1, 6) else 1 end;
  is_due := case
    when serving = latest then false
    when (request -> 'isUrgent')::boolean then (
      known.requested = latest and known.failure is null
      and known.requested_at > now() - interval '1 minute') is not true
    when known.attempts > 0 and known.requested_at > now() - patience then false
    -- A burst of edits is waited out, but not for ever.
    else coalesce(known.behind_since < now() - interval '10 minutes', false) or coalesce(
      (latest ->> 'changedAt')::timestamptz
        <= now() - make_interval(secs => (request -> 'quietSeconds')::integer), true)
  end;

  update private.publishing set
    function_url = request ->> 'functionUrl',
    served = coalesce(serving, known.served),
    behind_since = case when serving is distinct from latest
      then coalesce(known.behind_since, now()) end,
    requested = case when is_due then latest else known.requested end,
    requested_at = case when is_due then now() else known.requested_at end,
    attempts = known.attempts + is_due::integer,
    failure = case when not is_due then known.failure end
  where only_row
  returning * into known;

  return json_build_object(
    'isDue', is_due, 'isLive', coalesce(serving = latest, false),
    'failure', known.failure);
end $$;

-- Takes { reason }.
create function public.record_build_refusal(request jsonb) returns void
language sql security definer set search_path = '' as $$
  update private.publishing set failure = left(request ->> 'reason', 500) where only_row
$$;

-- Takes { token }.
create function public.is_schedule(request jsonb) returns boolean
language sql stable security definer set search_path = '' as $$
  select coalesce(token::text = request ->> 'token', false) from private.publishing
$$;

-- The call that the schedule makes, if the site is behind.
create function private.scheduled_call() returns table (url text, headers jsonb)
language sql stable set search_path = '' as $$
  select function_url, jsonb_build_object('content-type', 'application/json', 'x-schedule', token)
  from private.publishing
  where function_url is not null and served is distinct from public.site_version()::jsonb
$$;

revoke all on function
  public.claim_build, public.record_build_refusal, public.is_schedule, private.scheduled_call
from public, anon, authenticated, service_role;
grant execute on function public.claim_build, public.record_build_refusal, public.is_schedule
to service_role;

-- So that the last edit goes live with every device asleep. The embedded backend has neither
-- extension, and keeps the same schedule itself.
do $$
begin
  if (select count(*) from pg_available_extensions where name in ('pg_cron', 'pg_net')) = 2 then
    create extension if not exists pg_cron with schema pg_catalog;
    create extension if not exists pg_net with schema extensions;
    perform cron.schedule('publish-site', '* * * * *', $job$
      select net.http_post(url := url, headers := headers, timeout_milliseconds := 30000)
      from private.scheduled_call()
    $job$);
    -- pg_cron keeps a row for every run, and removes none.
    perform cron.schedule('forget-schedule-runs', '0 0 * * *', $job$
      delete from cron.job_run_details where end_time < now() - interval '7 days'
    $job$);
  end if;
end $$;
