-- What is wrong with the mail or the site just now. `docs/health.md` explains each threshold.

create type private.trouble as (cause text, since timestamptz, reason text);

-- The failures since a mail last went: of any mail, and of the mail to the company about an enquiry.
create table private.mail_failures (
  cause text primary key check (cause in ('mailService', 'companyMail')),
  since timestamptz not null default now(),
  tries integer not null default 1,
  is_lasting boolean not null default false,
  reason text not null
);
alter table private.mail_failures enable row level security;

-- Takes { cause, failure }. With no failure, the mail went.
create function public.record_mail(request jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  was_lasting boolean;
begin
  if request ->> 'failure' is not null then
    insert into private.mail_failures as known (cause, reason)
    values (request ->> 'cause', left(request ->> 'failure', 500))
    on conflict (cause) do update set tries = known.tries + 1, reason = excluded.reason,
      is_lasting = known.tries + 1 >= case when known.since <= now() - interval '15 minutes' then 3 else 6 end;
    return;
  end if;
  delete from private.mail_failures where cause = request ->> 'cause' returning is_lasting into was_lasting;
  -- The service's outage explains the company's failures too.
  if was_lasting then
    delete from private.mail_failures where cause = 'companyMail';
  end if;
end $$;

-- Only a mail that goes can end a fault, and a quiet site may have none to send for weeks. So while
-- a fault lasts, the newest enquiry whose mail failed is tried again, even if it is old or has been read.
create function private.mail_probe() returns uuid
language sql stable set search_path = '' as $$
  select id from public.contact_form_submissions
  where company_mail = 'failed' and status <> 'spam'
    and exists (select from private.mail_failures where is_lasting)
  order by submitted_at desc limit 1
$$;

create function private.mail_trouble(is_off boolean) returns private.trouble
language sql stable set search_path = '' as $$
  select cause, since, reason from (
    select 1, 'mailOff', now(), null where is_off
    union all
    select case cause when 'mailService' then 2 else 3 end, cause, since, reason
    from private.mail_failures where is_lasting
  ) as found (rank, cause, since, reason)
  order by rank limit 1
$$;

create table private.health (
  only_row boolean primary key default true check (only_row),
  -- When the schedule last checked.
  scheduled_at timestamptz,
  -- What the site was last seen serving, and since when it has not been seen.
  served jsonb,
  unreachable_since timestamptz,
  -- A static host is not late for as long as its build has to wait for the month's allowance.
  excused_until timestamptz
);
insert into private.health default values;
alter table private.health enable row level security;

-- Records what the site serves, which is null if it could not be read. `per_month` is null unless a
-- static host builds it. `open_cause` is that of a fault that has not yet ended.
create function private.site_trouble(serving jsonb, per_month integer, open_cause text)
returns private.trouble language plpgsql set search_path = '' as $$
declare
  latest jsonb := public.site_version();
  host private.publishing;
  known private.health;
  has_moved boolean;
  behind_since timestamptz;
begin
  select * into host from private.publishing;
  select serving is distinct from served into has_moved from private.health;
  update private.health set
    served = coalesce(serving, served),
    unreachable_since = case when serving is null then coalesce(unreachable_since, now()) end,
    excused_until = case
      when per_month is null then null
      when host.attempts = 0 or coalesce(serving, served) -> 'version' >= host.requested -> 'version'
        then private.next_build_at(per_month, false)
      -- A build is timed from the first request for it, so that asking again excuses nothing.
      when host.attempts = 1 or excused_until > host.requested_at then host.requested_at
      else excused_until end
  where only_row returning * into known;

  if serving is null then
    return case when open_cause is not null or known.unreachable_since <= now() - interval '10 minutes'
      then ('unreachable', known.unreachable_since, null)::private.trouble end;
  elsif serving = latest then
    return null;
  end if;
  -- The oldest change that the site lacks, so steady editing that keeps being published is never late.
  select changed_at into behind_since from sync.log
  where is_public and version > (serving ->> 'version')::bigint order by version limit 1;
  behind_since := coalesce(behind_since, (latest ->> 'changedAt')::timestamptz);
  return case when open_cause = 'behind' and not has_moved
    or greatest(behind_since, known.excused_until) <= now() - interval '30 minutes'
    then ('behind', behind_since, host.failure)::private.trouble end;
end $$;

revoke all on function public.record_mail, private.mail_probe, private.mail_trouble, private.site_trouble
from public, anon, authenticated, service_role;
grant execute on function public.record_mail to service_role;
