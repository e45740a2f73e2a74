-- A static host allows so many builds a month. They are counted here, and spaced so that they last.

create table private.builds (
  id bigint generated always as identity primary key,
  requested_at timestamptz not null default now()
);
alter table private.builds enable row level security;

-- When the next build may be asked for; null if there has been none. Four fifths of the allowance
-- are earned at a steady pace, and a build at that pace is always allowed. Builds may run ahead of
-- it by the other fifth when they are urgent, and otherwise by a twentieth. So no 31 days hold more
-- than the allowance, on whichever day the host starts its month.
create function private.next_build_at(per_month integer, is_urgent boolean) returns timestamptz
language sql stable set search_path = '' as $$
  select least(
    max(requested_at) + pace,
    max(requested_at + builds_since * pace)
      - (per_month / case when is_urgent then 5 else 20 end - 1) * pace)
  from (
    select requested_at, row_number() over (order by id desc) as builds_since from private.builds
  ) recent, cast(interval '744 hours' / (per_month * 0.8) as interval) as pace
  group by pace
$$;
revoke all on function private.next_build_at from public;

-- Takes { served, isUrgent, quietSeconds, perMonth, functionUrl }. Returns how things stand. When
-- a build is due, it is recorded as requested, so that only one of several callers asks for it.
create or replace function public.claim_build(request jsonb) returns json
language plpgsql security definer set search_path = '' as $$
declare
  latest jsonb := public.site_version();
  serving jsonb := nullif(request -> 'served', 'null');
  known private.publishing;
  patience interval;
  is_due boolean;
  has_removal boolean;
  allowed_at timestamptz;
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
  -- Taking something off the site is as urgent as Publish now, though it still waits for a pause.
  has_removal := exists (
    select from sync.log
    where is_public and version > (coalesce(serving, known.served) ->> 'version')::bigint
      and not sync.is_published(data, 'product_categories', 'category_id'));
  allowed_at := private.next_build_at(
    (request -> 'perMonth')::integer, has_removal or (request -> 'isUrgent')::boolean);
  is_due := case
    when serving = latest or allowed_at > now() then false
    when (request -> 'isUrgent')::boolean then (
      known.requested = latest and known.failure is null
      and known.requested_at > now() - interval '1 minute') is not true
    when known.attempts > 0 and known.requested_at > now() - patience then false
    -- A burst of edits is waited out, but not for ever.
    else coalesce(known.behind_since < now() - interval '10 minutes', false) or coalesce(
      (latest ->> 'changedAt')::timestamptz
        <= now() - make_interval(secs => (request -> 'quietSeconds')::integer), true)
  end;

  if is_due then
    delete from private.builds where requested_at < now() - interval '31 days';
    insert into private.builds default values;
  end if;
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
    'failure', known.failure,
    'startedAt', case when known.attempts = 1 then known.requested_at end,
    -- Only for content that has not been asked for. A build that never arrives is a fault instead.
    'waitsUntil', case when allowed_at > now() and known.requested is distinct from latest
      then private.next_build_at((request -> 'perMonth')::integer, has_removal) end,
    'used', (select count(*) from private.builds where requested_at > now() - interval '31 days'));
end $$;

-- Takes { reason }. A request that the host refused is not a build.
create or replace function public.record_build_refusal(request jsonb) returns void
language sql security definer set search_path = '' as $$
  update private.publishing set failure = left(request ->> 'reason', 500) where only_row;
  delete from private.builds where id = (select max(id) from private.builds);
$$;
