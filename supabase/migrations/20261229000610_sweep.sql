-- The sweep, which keeps the history and Storage from growing for ever. SQL cannot remove a file,
-- so the edge function `sweep` does that, using the lists that `file_uses` returns.

create table private.sweeping (
  only_row boolean primary key default true check (only_row),
  started_at timestamptz not null default '-infinity',
  finished_at timestamptz,
  -- A sweep is due at this time at the latest.
  due_at timestamptz not null default now(),
  -- The log's last version when the latest sweep started.
  version bigint not null default 0
);
insert into private.sweeping default values;
alter table private.sweeping enable row level security;

-- The files of rows that were deleted for good. The sweep removes them without waiting 90 days.
create table private.released_files (address text primary key);
alter table private.released_files enable row level security;

-- Each Storage address in a row, from "/storage/v1/" on. A key may hold a space, so the end of an
-- address in text is unknown, and each result runs to the next quotation mark.
create function private.storage_addresses(data jsonb) returns setof text
language sql immutable set search_path = '' as $$
  select '/storage/v1/' || split_part(left(part, 1100), '"', 1)
  from unnest((string_to_array(data::text, '/storage/v1/'))[2:]) as part
$$;

-- The log entries that the sweep may delete. A row's latest entry is never among them, so the log
-- always records that an enquiry was erased.
create function private.stale_versions() returns setof bigint
language sql stable set search_path = '' as $$
  with entry as (
    select version, table_name, row_id, is_public, changed_at, changed_by,
      pg_column_size(data) as bytes
    from sync.log
  ), placed as (
    select *,
      lead(changed_at) over in_order as replaced_at,
      sum(bytes) over (partition by table_name, row_id order by version desc) as bytes_since,
      -- `is_passing`: an edit between two others, which its own author replaced. A deletion's
      -- `bytes` is null, so the sum rules out deletions and their neighbours.
      lag(bytes) over in_order + bytes + lead(bytes) over in_order is not null
        and lead(changed_by) over in_order is not distinct from changed_by as is_passing
    from entry
    window in_order as (partition by table_name, row_id order by version)
  )
  select version from placed
  where (
      replaced_at < now() - interval '90 days'
      -- Past a row's newest 5 MB, a run of quick saves is thinned to one an hour.
      or bytes_since > 5000000 and is_passing and replaced_at < changed_at + interval '10 minutes'
        and date_trunc('hour', replaced_at) = date_trunc('hour', changed_at))
    and version <> (select (public.site_version() ->> 'version')::bigint)
    -- A draft's former addresses are read from the versions that were published.
    and not (is_public and (table_name, row_id) in (
      select table_name, row_id from sync.log where is_latest and data ->> 'is_draft' = 'true'))
$$;

-- Takes { isDryRun }. Starts a sweep by removing the stale versions. Returns { pruned }.
create or replace function public.prune_history(request jsonb) returns json
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  pruned bigint;
begin
  if (request -> 'isDryRun')::boolean then
    return json_build_object('pruned', (select count(*) from private.stale_versions()));
  end if;

  perform sync.take_turn();
  update private.sweeping
  set started_at = now(), version = (select coalesce(max(version), 0) from sync.log)
  where only_row;
  delete from private.staged_rows where staged_at < now() - interval '1 day';
  delete from sync.log where version in (select private.stale_versions());
  get diagnostics pruned = row_count;
  return json_build_object('pruned', pruned);
end $$;

-- Returns what the sweep needs to tell which files are in use, from one snapshot. It reads the
-- whole log, so it is separate from `prune_history` and does not hold the writers' lock.
create function public.file_uses() returns json
language plpgsql stable security definer
set search_path = '' set timezone = 'UTC' set statement_timeout = '60s' as $$
begin
  return json_build_object(
    'oldIfBefore', now() - interval '90 days',
    'released', array(select address from private.released_files),
    'named', array(
      select private.storage_addresses(data) from sync.log
      where version not in (select private.stale_versions())
      -- A restore that is under way stores its pictures before its rows.
      union select private.storage_addresses(data) from private.staged_rows),
    'abandoned', array(select private.abandoned_keys()));
end $$;

-- Takes { released }, as `file_uses` gave them.
create function public.finish_sweep(request jsonb) returns void
language sql security definer set search_path = '' as $$
  delete from private.released_files
  where address in (select jsonb_array_elements_text(request -> 'released'));
  update private.sweeping set finished_at = now(), due_at = now() + interval '1 day' where only_row;
$$;

-- A sweep is due once a day, and sooner after 5 MB of changes or when files are to be erased.
create function private.is_sweep_due() returns boolean
language sql stable set search_path = '' as $$
  -- An unfinished sweep is still running or has failed. Wait ten minutes before starting another.
  select (finished_at >= started_at or started_at < now() - interval '10 minutes') is true and (
    due_at <= now()
    or exists (select from private.released_files)
    or (
      select sum(pg_column_size(data)) > 5000000
        or bool_or(data is null and table_name = 'contact_form_submissions')
      from sync.log where log.version > sweeping.version
    ) is true)
  from private.sweeping
$$;

revoke all on function
  private.storage_addresses, private.stale_versions, private.is_sweep_due, public.file_uses,
  public.finish_sweep
from public, anon, authenticated;
grant execute on function public.file_uses, public.finish_sweep to service_role;
