-- The pull, with which a device fetches changed rows.

-- Returns the latest entry of each row that changed after `since`. A page holds at most 500 rows and
-- a megabyte, or `max_bytes` if a device on a poor signal asks for less, but always at least one row.
-- A cursor names one log entry. If this database does not have that entry, as after a restore, the
-- reply starts from the beginning and says `reset`. Of the mutations in `applied`, the reply names
-- as `lost` those that have no receipt. `now` is there because a device's own clock may be wrong.
drop function public.sync_pull;
create function public.sync_pull(
  since jsonb default null,
  applied uuid[] default '{}',
  max_bytes integer default null,
  protocol integer default null
) returns json
language plpgsql stable security definer set search_path = '' set timezone = 'UTC' as $$
declare
  this_epoch uuid := (select epoch from sync.origin);
  known_version bigint;
begin
  perform sync.require_protocol(protocol);
  if cardinality(applied) > 2000 then
    raise 'A pull may ask about at most 2,000 changes';
  end if;

  select version into known_version from sync.log
  where version = (since ->> 'version')::bigint
    and changed_at = (since ->> 'changedAt')::timestamptz
    and this_epoch::text = since ->> 'epoch';

  return (
    with candidates as (
      select * from sync.log
      where is_latest and version > coalesce(known_version, 0)
      order by version
      limit 500
    ), measured as (
      -- Each entry carries about 150 bytes besides its row.
      select *, row_number() over earlier as place,
        sum(coalesce(octet_length(data::text), 0) + 150) over earlier as bytes
      from candidates
      window earlier as (order by version)
    ), page as (
      select * from measured where place = 1 or bytes <= least(max_bytes, 1000000)
    )
    select json_build_object(
      'reset', since is not null and known_version is null,
      'changes', coalesce(json_agg(
        json_build_object(
          'table', table_name, 'id', row_id, 'version', version, 'changedAt', changed_at,
          'data', data
        )
        order by version
      ), '[]'),
      'cursor', coalesce(
        (select jsonb_build_object('epoch', this_epoch, 'version', version, 'changedAt', changed_at)
         from page order by version desc limit 1),
        case when known_version is not null then since end
      ),
      'more', coalesce(max(version) < (select max(version) from sync.log), false),
      'lost', array(
        select id from unnest(applied) as id
        where not exists (select from sync.receipts where mutation_id = id)
      ),
      'site', public.site_version(),
      'now', now()
    )
    from page
  );
end $$;

revoke all on function public.sync_pull from public, anon, service_role;
grant execute on function public.sync_pull to authenticated;
