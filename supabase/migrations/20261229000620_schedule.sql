-- The one schedule. Each minute it calls the functions that have work to do.

-- The base URL of a hosted project's edge functions, which the database cannot look up itself.
alter table private.publishing add column functions_url text;
update private.publishing set functions_url = substring(function_url from '^(.*/)publish-site$')
where only_row;

-- Each token's issuer holds the project's address, so an administrator's first save reveals it.
create function private.learn_address() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  address text := substring(auth.jwt() ->> 'iss' from '^(.*)/auth/v1$') || '/functions/v1/';
begin
  update private.publishing set functions_url = address
  where address is not null and functions_url is distinct from address;
  return null;
end $$;
create trigger learn_address after insert on sync.receipts
for each statement execute function private.learn_address();

-- One row for each job that is due. The embedded backend calls them by name, and needs no URL.
-- It is PL/pgSQL so that it can ask functions that later migrations make.
create function private.due_calls() returns table (name text, url text, headers jsonb)
language plpgsql stable set search_path = '' as $$
begin
  return query
  select job.name, job.url, jsonb_build_object('content-type', 'application/json', 'x-schedule', token)
  from private.publishing, lateral (values
    -- `function_url` is set only if a static host builds the site.
    ('publish-site', function_url,
      function_url is not null and served is distinct from public.site_version()::jsonb),
    ('health', functions_url || 'health', private.is_health_due()),
    ('sweep', functions_url || 'sweep', private.is_sweep_due()),
    ('quotation/retry', functions_url || 'quotation/retry',
      json_array_length(public.acceptances_to_tell('{}')) > 0),
    ('send-contact-email/retry', functions_url || 'send-contact-email/retry',
      json_array_length(public.mails_to_retry()) > 0),
    ('send-contact-email/reminders', functions_url || 'send-contact-email/reminders',
      exists (select from private.reminders_due()))
  ) as job (name, url, is_due)
  where is_due;
end $$;

create or replace function private.scheduled_call() returns table (url text, headers jsonb)
language sql stable set search_path = '' as $$
  select url, headers from private.due_calls() where url is not null
$$;

-- Starts the schedule. `npm run doctor` suggests it when the schedule is missing or paused.
create procedure private.start_schedule() language plpgsql set search_path = '' as $$
begin
  create extension if not exists pg_cron with schema pg_catalog;
  create extension if not exists pg_net with schema extensions;
  -- Scheduling a paused job again would leave it paused.
  perform cron.unschedule(jobid) from cron.job
  where jobname in ('keep-time', 'publish-site', 'forget-schedule-runs');
  -- A job of its own, so that neither can hold up the other.
  perform cron.schedule('keep-time', '* * * * *', 'select private.keep_time()');
  perform cron.schedule('publish-site', '* * * * *', $job$
    select net.http_post(url := url, headers := headers, timeout_milliseconds := 30000)
    from private.scheduled_call()
  $job$);
  perform cron.schedule('forget-schedule-runs', '0 0 * * *', $job$
    delete from cron.job_run_details where end_time < now() - interval '7 days'
  $job$);
end $$;

create or replace function public.project_health() returns json
language plpgsql stable security definer set search_path = '' set timezone = 'UTC' as $$
declare
  migrations text[] := '{}';
  is_scheduled boolean := false;
  expired text[] := '{}';
begin
  if to_regclass('supabase_migrations.schema_migrations') is not null then
    migrations := array(select version from supabase_migrations.schema_migrations);
  end if;
  if to_regclass('cron.job') is not null then
    is_scheduled := (
      select count(*) = 2 from cron.job where jobname in ('keep-time', 'publish-site') and active);
  end if;
  if to_regclass('private.invitations') is not null then
    expired := array(
      select email from private.invitations where not is_used and expires_at <= now() order by email);
  end if;
  return json_build_object(
    'migrations', migrations,
    'expiredInvitations', expired,
    'isScheduled', is_scheduled,
    'hasCron', exists (select from pg_available_extensions where name = 'pg_cron'),
    'sweepLateSince', (select due_at from private.sweeping where due_at < now() - interval '1 day'),
    'otherStoragePolicies', array(
      select policyname from pg_policies
      where schemaname = 'storage' and tablename = 'objects'
        and policyname not in ('Staff read files', 'Staff add files', 'Staff manage files')));
end $$;

revoke all on routine private.learn_address, private.due_calls, private.start_schedule from public;
