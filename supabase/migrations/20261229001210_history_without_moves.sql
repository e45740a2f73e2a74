-- History leaves out a change of position alone. Moving one row renumbers many others, and
-- restoring a version does not move a row.

-- Takes { rows: [{ table, id }], before }: several rows, because a page is its own row and those
-- of its copy. Returns their changes below the version `before`, newest first, in pages of 20 or
-- about a megabyte. `earlier` holds what the changed fields had been; a row's first entry has none.
create or replace function sync.record_history(request jsonb) returns json
language plpgsql stable security definer set search_path = '' set timezone = 'UTC' as $$
begin
  perform sync.require_admin();
  if jsonb_array_length(request -> 'rows') > 200 then
    raise 'A history may be asked for at most 200 rows';
  elsif exists (
    select from jsonb_to_recordset(request -> 'rows') as wanted ("table" text)
    where not sync.may_read(wanted."table")
  ) then
    raise insufficient_privilege using message = 'This account’s role may not read this history';
  end if;

  return (
    with candidates as (
      select entry.*, previous.version as previous_version, previous.data as previous_data
      from jsonb_to_recordset(request -> 'rows') as wanted ("table" text, id uuid)
      join sync.log entry on entry.table_name = wanted."table" and entry.row_id = wanted.id
      left join lateral (
        select version, data from sync.log
        where table_name = entry.table_name and row_id = entry.row_id and version < entry.version
        order by version desc
        limit 1
      ) previous on true
      where (entry.version >= (request ->> 'before')::bigint) is not true
        and (entry.data - 'position' = previous.data - 'position'
          and entry.data -> 'position' <> previous.data -> 'position') is not true
      order by entry.version desc
      limit 21
    ), measured as (
      select *, row_number() over newer <= 20
        and coalesce(sum(octet_length(data::text)) over newer, 0) < 1000000 as fits
      from candidates
      window newer as (order by version desc rows between unbounded preceding and 1 preceding)
    )
    select json_build_object(
      'entries', coalesce(json_agg(json_build_object(
        'table', entry.table_name, 'id', entry.row_id, 'version', entry.version,
        'changedAt', entry.changed_at, 'changedBy', sync.author(entry.changed_by),
        'data', entry.data,
        'isRestored', previous_version is not null and previous_data is null,
        'earlier', case when entry.data is not null and previous_data is not null then (
          select coalesce(jsonb_object_agg(key, previous_data -> key), '{}')
          from jsonb_each(entry.data) where value <> coalesce(previous_data -> key, 'null')
        ) end
      ) order by entry.version desc) filter (where fits), '[]'),
      'more', coalesce(bool_or(not fits), false)
    )
    from measured entry
  );
end $$;
