-- What sync needs to know about rows that belong to other rows. It runs as the caller.

create function sync.column_list(fields jsonb) returns text
language sql immutable set search_path = '' as $$
  select string_agg(quote_ident(field), ', ') from jsonb_object_keys(fields) as field
$$;

-- The foreign keys between content tables. A child that is not required is unlinked, not deleted.
create function sync.links()
returns table (child text, link_column text, parent text, is_required boolean)
language sql stable set search_path = '' as $$
  select child.relname::text collate "default", attname::text collate "default",
    parent.relname::text collate "default", confdeltype = 'c'
  from pg_constraint
  join pg_class child on child.oid = conrelid
  join pg_class parent on parent.oid = confrelid
  join pg_attribute on attrelid = conrelid and attnum = conkey[1]
  where contype = 'f' and parent.relnamespace = 'public'::regnamespace
$$;

-- The rows that these fields point at and that are not there, as conflicts.
create function sync.missing_parents(of_table text, fields jsonb, only_required boolean)
returns jsonb language plpgsql stable set search_path = '' as $$
declare
  link record;
  is_there boolean;
  missing jsonb := '[]';
  page jsonb;
begin
  -- Copy belongs to its page by name, with no foreign key.
  if of_table = 'page_content' then
    page := sync.deleted_page(fields ->> 'page_slug');
    return case when page is null then missing else jsonb_build_array(jsonb_build_object(
      'table', 'pages', 'id', page -> 'id', 'deleted', true, 'through', 'page_slug', 'last', page)
    ) end;
  end if;
  -- Most edits name no other row, and need not read the catalogue.
  if not exists (select from jsonb_object_keys(fields) as field where field like '%\_id') then
    return missing;
  end if;
  for link in
    select parent, link_column, (fields ->> link_column)::uuid as id from sync.links()
    where child = of_table and fields ->> link_column is not null
      and (is_required or not only_required)
  loop
    execute format('select exists (select from public.%I where id = $1)', link.parent)
    into is_there using link.id;
    if not is_there then
      missing := missing || jsonb_build_object(
        'table', link.parent, 'id', link.id, 'deleted', true, 'through', link.link_column,
        'last', sync.last_data(link.parent, link.id));
    end if;
  end loop;
  return missing;
end $$;

-- How many rows would be deleted with this one, beyond those that the device knew of.
create function sync.count_unseen_children(of_table text, of_id uuid, known jsonb) returns bigint
language plpgsql stable set search_path = '' as $$
declare
  link record;
  unseen bigint;
  total bigint := 0;
begin
  for link in select * from sync.links() where parent = of_table and is_required loop
    execute format(
      'select count(*) from public.%I
       where %I = $1 and id not in (select jsonb_array_elements_text($2)::uuid)',
      link.child, link.link_column)
    into unseen using of_id, known;
    total := total + unseen;
  end loop;
  return total;
end $$;

-- Undoes what a row's deletion did to other rows.
create function sync.bring_back_with(of_table text, of_id uuid) returns void
language plpgsql set search_path = '' as $$
declare
  taken record;
begin
  for taken in
    select table_name, is_deleted, jsonb_agg(data) as rows from sync.taken_by(of_id)
    where data is not null group by 1, 2
  loop
    if taken.is_deleted then
      execute format(
        'insert into public.%1$I (%2$s)
         select %2$s from jsonb_populate_recordset(null::public.%1$I, $1) on conflict do nothing',
        taken.table_name, sync.column_list(taken.rows -> 0))
      using taken.rows;
    else
      execute format(
        'update public.%I set %I = $2
         where id in (select (jsonb_array_elements($1) ->> ''id'')::uuid)',
        taken.table_name,
        (select link_column from sync.links() where child = taken.table_name and parent = of_table))
      using taken.rows, of_id;
    end if;
  end loop;
end $$;

revoke all on function
  sync.column_list, sync.links, sync.missing_parents, sync.count_unseen_children,
  sync.bring_back_with
from public;
grant execute on function
  sync.column_list, sync.links, sync.missing_parents, sync.count_unseen_children,
  sync.bring_back_with
to authenticated;
