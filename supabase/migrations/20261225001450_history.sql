-- The history of a row and the trash, both read from the change log.

-- What a row held when it was last there. Null for an enquiry, whose history goes with it.
create function sync.last_data(of_table text, of_id uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select data from sync.log
  where table_name = of_table and row_id = of_id and data is not null and public.is_admin()
  order by version desc
  limit 1
$$;

-- What the page of this name last held, if it has been deleted.
create function sync.deleted_page(name text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select data from sync.log
  where table_name = 'pages' and data ->> 'page_name' = name and public.is_admin()
    and not exists (select from public.pages where page_name = name)
  order by version desc
  limit 1
$$;

-- Whether a row was deleted together with its history, as an enquiry is.
create function sync.was_erased(of_table text, of_id uuid) returns boolean
language sql stable security definer set search_path = '' as $$
  select coalesce(bool_and(data is null), false) and of_table = 'contact_form_submissions'
  from sync.log where table_name = of_table and row_id = of_id
$$;

-- What a row's deletion deleted or unlinked, and nothing has changed since.
create function sync.taken_by(taker uuid)
returns table (table_name text, is_deleted boolean, data jsonb)
language sql stable security definer set search_path = '' as $$
  select entry.table_name, entry.data is null, sync.last_data(entry.table_name, entry.row_id)
  from sync.log entry
  where entry.taken_by = taker and entry.is_latest and public.is_admin()
$$;

-- Null for a change made with the secret key or in SQL, or by an account that has been deleted.
create function sync.author(user_id uuid) returns text
language sql stable set search_path = '' as $$
  select email::text from auth.users where id = user_id
$$;

-- Takes { rows: [{ table, id }], before }: several rows, because a page is its own row and those
-- of its copy. Returns their changes below the version `before`, newest first, in pages of 20 or
-- about a megabyte. `earlier` holds what the changed fields had been; a row's first entry has none.
create function public.record_history(request jsonb) returns json
language plpgsql stable security definer set search_path = '' set timezone = 'UTC' as $$
begin
  perform sync.require_admin();
  if jsonb_array_length(request -> 'rows') > 200 then
    raise 'A history may be asked for at most 200 rows';
  end if;

  return (
    with candidates as (
      select entry.*
      from jsonb_to_recordset(request -> 'rows') as wanted ("table" text, id uuid)
      join sync.log entry on entry.table_name = wanted."table" and entry.row_id = wanted.id
      where (entry.version >= (request ->> 'before')::bigint) is not true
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
        'isRestored', previous.version is not null and previous.data is null,
        'earlier', case when entry.data is not null and previous.data is not null then (
          select coalesce(jsonb_object_agg(key, previous.data -> key), '{}')
          from jsonb_each(entry.data) where value <> coalesce(previous.data -> key, 'null')
        ) end
      ) order by entry.version desc) filter (where fits), '[]'),
      'more', coalesce(bool_or(not fits), false)
    )
    from measured entry
    left join lateral (
      select version, data from sync.log
      where table_name = entry.table_name and row_id = entry.row_id and version < entry.version
      order by version desc
      limit 1
    ) previous on true
  );
end $$;

-- Takes { before }. Returns the rows deleted below that version, newest first, 30 at a time. What
-- went with a row is counted under it. Redirects come and go by themselves, and are left out.
create function public.list_trash(request jsonb default '{}') returns json
language plpgsql stable security definer set search_path = '' set timezone = 'UTC' as $$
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
        and kept.last_data is not null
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
            group by 1
          ) counted
        )
      ) order by version desc) filter (where fits), '[]'),
      'more', coalesce(bool_or(not fits), false)
    )
    from candidates entry
  );
end $$;

revoke all on function
  sync.last_data, sync.was_erased, sync.deleted_page, sync.taken_by, sync.author,
  public.record_history, public.list_trash
from public, anon, service_role;
grant execute on function
  sync.last_data, sync.was_erased, sync.deleted_page, sync.taken_by, public.record_history,
  public.list_trash
to authenticated;
