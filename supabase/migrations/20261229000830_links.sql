-- A row may have several links, two of them to one table, and links may form a chain of any length.
-- A private table has History and Trash like any other, unless it has the trigger `erase_history`.

-- Arguments: the audience ('visitors' or 'admins'), then any parent's table and column.
create or replace function sync.record_change() returns trigger
language plpgsql security definer set search_path = '' set timezone = 'UTC' as $$
declare
  -- The trigger's own name type has the "C" collation, which would miss the indexes.
  changed_table text := tg_table_name::text collate "default";
  changed_id uuid := coalesce(new.id, old.id);
  after_change jsonb := to_jsonb(new);
  previous sync.log;
  link record;
  taker uuid;
begin
  if new.id <> old.id then
    raise 'The id of a row in % cannot be changed', changed_table;
  end if;

  -- A write that changes nothing adds no entry.
  select * into previous from sync.log
  where table_name = changed_table and row_id = changed_id and is_latest;
  if previous.data = after_change then
    return null;
  end if;
  update sync.log set is_latest = false where version = previous.version;

  -- If this change drops a link to a row that is gone, that row's deletion caused it. The first
  -- test only saves most changes the lookup of foreign keys.
  if exists (
    select from jsonb_each_text(previous.data)
    where key like '%\_id' and value is not null and after_change ->> key is null
  ) then
    for link in
      select parent, (previous.data ->> link_column)::uuid as id from sync.links()
      where child = changed_table and after_change ->> link_column is null
      order by is_required desc
    loop
      execute format('select $1 where not exists (select from public.%I where id = $1)', link.parent)
      into taker using link.id;
      exit when taker is not null;
    end loop;
  elsif tg_op = 'DELETE' then
    -- Set by a push, for rows that go together without a foreign key, as a page and its copy do.
    taker := nullif(nullif(current_setting('sync.deleted_first', true), '')::uuid, changed_id);
  end if;

  insert into sync.log (table_name, row_id, data, changed_by, taken_by, is_public)
  values (
    changed_table, changed_id, after_change, auth.uid(), taker,
    tg_argv[0] = 'visitors' and (
      sync.is_published(previous.data, tg_argv[1], tg_argv[2])
      or sync.is_published(after_change, tg_argv[1], tg_argv[2])
    )
  );
  return null;
end $$;

-- Empties a deleted row's entries in the log. The entries stay, because a device's cursor may name one.
create function private.erase_history() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update sync.log set data = null
  where table_name = tg_table_name::text collate "default" and row_id = old.id;
  return null;
end $$;
revoke all on function private.erase_history from public;

create trigger erase_history after delete on public.contact_form_submissions
for each row execute function private.erase_history();
create trigger erase_history after delete on public.review_dismissals
for each row execute function private.erase_history();
create trigger erase_history after delete on public.content_suggestions
for each row execute function private.erase_history();

-- The rows that a row's deletion deleted or unlinked, as they were before it, leaving out any that
-- have changed since. A table comes after the tables that it links to.
drop function sync.taken_by;
create function sync.taken_by(taker uuid)
returns table (table_name text, is_deleted boolean, former_rows jsonb)
language plpgsql stable security definer set search_path = '' as $$
#variable_conflict use_column
begin
  return query select entry.table_name, entry.data is null, jsonb_agg(former.data)
  from sync.log entry, lateral (
    select data from sync.log
    where table_name = entry.table_name and row_id = entry.row_id and version < entry.version
    order by version desc
    limit 1
  ) former
  where entry.taken_by = taker and entry.is_latest and former.data is not null
  group by 1, 2
  having sync.may_read(entry.table_name)
  order by array_position(array(select private.content_tables()), entry.table_name);
end $$;
revoke all on function sync.taken_by from public;
grant execute on function sync.taken_by to authenticated;

-- Undoes what a row's deletion did to other rows.
create or replace function sync.bring_back_with(of_table text, of_id uuid) returns void
language plpgsql set search_path = '' as $$
declare
  taken record;
  link record;
  returning_rows jsonb;
begin
  for taken in select * from sync.taken_by(of_id) loop
    if not taken.is_deleted then
      for link in select * from sync.links() where child = taken.table_name and parent = of_table loop
        execute format(
          'update public.%1$I set %2$I = $2 where id in (
             select id from jsonb_populate_recordset(null::public.%1$I, $1) where %2$I = $2)',
          link.child, link.link_column)
        using taken.former_rows, of_id;
      end loop;
      continue;
    end if;

    -- Another row that these link to may have been deleted since. A row that needs it stays in
    -- Trash, and a row that does not comes back without the link.
    returning_rows := taken.former_rows;
    for link in select * from sync.links() where child = taken.table_name loop
      select jsonb_agg(case when is_whole then data else jsonb_set(data, array[link.link_column], 'null') end)
      into returning_rows
      from (
        select data, coalesce(linked = of_id, true) or sync.is_present(link.parent, linked)
        from jsonb_array_elements(returning_rows) as data, cast(data ->> link.link_column as uuid) as linked
      ) checked (data, is_whole)
      where is_whole or not link.is_required;
    end loop;
    continue when returning_rows is null;

    execute format(
      'insert into public.%1$I (%2$s)
       select %2$s from jsonb_populate_recordset(null::public.%1$I, $1) on conflict do nothing',
      taken.table_name, sync.column_list(returning_rows -> 0))
    using returning_rows;
    perform sync.bring_back_with(taken.table_name, id)
    from jsonb_to_recordset(returning_rows) as returned (id uuid)
    where taken.table_name in (select parent from sync.links())
      and sync.is_present(taken.table_name, id);
  end loop;
end $$;
