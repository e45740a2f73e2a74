-- Trash lists only what the caller may restore.

-- Takes { before }. Returns the rows deleted below that version, newest first, 30 at a time. What
-- went with a row is counted under it. Redirects come and go by themselves, and are left out.
create or replace function sync.list_trash(request jsonb default '{}') returns json
language plpgsql stable security definer set search_path = '' set timezone = 'UTC' as $$
declare
  readable text[] := array(select name from private.content_tables() name where sync.may_read(name));
begin
  perform sync.require_admin();

  return (
    with candidates as (
      select entry.*, kept.last_data, row_number() over (order by entry.version desc) <= 30 as fits
      from sync.log entry, sync.last_data(entry.table_name, entry.row_id) as kept (last_data)
      where entry.is_latest and entry.data is null and entry.table_name <> 'redirects'
        and (entry.version >= (request ->> 'before')::bigint) is not true
        and (entry.taken_by is null or entry.taken_by not in (
          select row_id from sync.log where is_latest and data is null
        ))
        and entry.table_name = any (readable)
        and kept.last_data is not null and sync.may_change(entry.table_name, kept.last_data)
      order by entry.version desc
      limit 31
    )
    select json_build_object(
      'entries', coalesce(json_agg(json_build_object(
        'table', table_name, 'id', row_id, 'version', version,
        'changedAt', changed_at, 'changedBy', sync.author(changed_by), 'data', last_data,
        'missingParents', sync.missing_parents(table_name, last_data, only_required => true),
        'companions', (
          select coalesce(jsonb_object_agg(counted.table_name, total), '{}')
          from (
            select taken.table_name, count(*) as total from sync.log taken
            where taken.taken_by = entry.row_id and taken.is_latest and taken.data is null
              and taken.table_name = any (readable)
            group by 1
          ) counted
        )
      ) order by version desc) filter (where fits), '[]'),
      'more', coalesce(bool_or(not fits), false)
    )
    from candidates entry
  );
end $$;
