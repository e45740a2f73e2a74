-- The pull, with which a device fetches changed rows.

-- Returns the latest entry of each row that changed after `since`, in the tables that the caller's
-- role reads. A page holds at most 500 rows and a megabyte, or `max_bytes` if a device on a poor
-- signal asks for less, but always at least one row. Of the mutations in `applied`, the reply names
-- as `lost` those that have no receipt. `now` is there because a device's own clock may be wrong.
--
-- A cursor names one log entry, and the role that it was given to. If this database does not have
-- that entry, as after a restore, or the role has changed, the reply starts from the beginning and
-- says `reset`. The last page's cursor is the end of the log, so hidden rows are passed only once.
--
-- It is `stable`, so that it reads the role and the log as they were at one moment.
create function sync.page_after(since jsonb, applied uuid[], max_bytes integer) returns json
language plpgsql stable set search_path = '' as $$
declare
  this_epoch uuid := (select epoch from sync.origin);
  this_role text := public.staff_role();
  readable text[] := '{}';
  people jsonb := sync.people_for(this_role);
  known_version bigint;
begin
  -- The caller may have been removed since the pull began.
  perform sync.require_admin();
  select version into known_version from sync.log
  where version = (since ->> 'version')::bigint
    and changed_at = (since ->> 'changedAt')::timestamptz
    and this_epoch::text = since ->> 'epoch'
    and this_role = coalesce(since ->> 'role', 'owner');
  -- Most pulls find nothing new, and can skip this. `private.content_tables` would also sort the
  -- tables by their links, which takes longer than the rest of a small pull.
  if (select max(version) from sync.log) > coalesce(known_version, 0) then
    select array_agg(name) filter (where this_role = 'owner' or sync.may_read(name)) into readable
    from (
      select relname::text collate "default" from pg_trigger join pg_class on pg_class.oid = tgrelid
      where tgname = 'sync_log'
    ) as registered (name);
  end if;

  return (
    with candidates as (
      select * from sync.log
      where is_latest and version > coalesce(known_version, 0) and table_name = any (readable)
      order by version
      limit 501
    ), measured as (
      -- Each entry carries about 150 bytes besides its row.
      select *, row_number() over earlier as place,
        sum(coalesce(octet_length(data::text), 0) + 150) over earlier as bytes
      from candidates
      window earlier as (order by version)
    ), page as (
      select * from measured where place = 1 or (place <= 500 and bytes <= least(max_bytes, 1000000))
    ), extent as (
      select count(*) < (select count(*) from candidates) as more, max(version) as last from page
    )
    select json_build_object(
      'reset', since is not null and known_version is null,
      'changes', (
        select coalesce(json_agg(
          json_build_object(
            'table', table_name, 'id', row_id, 'version', version, 'changedAt', changed_at,
            'data', data
          )
          order by version
        ), '[]')
        from page
      ),
      'cursor', (
        select jsonb_build_object(
          'epoch', this_epoch, 'version', version, 'changedAt', changed_at, 'role', this_role,
          'people', md5(people::text))
        from sync.log
        where version = case when more then last else (select max(version) from sync.log) end
      ),
      'more', more,
      'lost', array(
        select id from unnest(applied) as id
        where not exists (select from sync.receipts where mutation_id = id)
      ),
      'site', public.site_version(),
      'now', now(),
      'role', this_role,
      'people', case when known_version is null or md5(people::text) is distinct from since ->> 'people'
        then people end
    )
    from extent
  );
end $$;

drop function public.sync_pull;
create function public.sync_pull(
  since jsonb default null,
  applied uuid[] default '{}',
  max_bytes integer default null,
  protocol integer default null
) returns json
language plpgsql security definer set search_path = '' set timezone = 'UTC' as $$
begin
  perform sync.require_protocol(protocol);
  if cardinality(applied) > 2000 then
    raise 'A pull may ask about at most 2,000 changes';
  end if;
  perform sync.note_synced();
  return sync.page_after(since, applied, max_bytes);
end $$;

revoke all on function sync.page_after, public.sync_pull from public, anon, service_role;
grant execute on function public.sync_pull to authenticated;
