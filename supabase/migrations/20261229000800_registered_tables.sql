-- Publishing, backups and restores find their tables from the triggers that each has, so a new table
-- needs no change to them.

-- Every table comes after the tables that it links to, however long the chain.
create or replace function private.content_tables() returns setof text
language sql stable set search_path = '' as $$
  with recursive reached (relid, path) as (
    select tgrelid, array[tgrelid] from pg_trigger where tgname = 'sync_log'
    union all
    select conrelid, path || conrelid
    from reached
    join pg_constraint on confrelid = relid and contype = 'f' and conrelid <> all (path)
    join pg_trigger on tgrelid = conrelid and tgname = 'sync_log'
  )
  select relname::text collate "default" from reached join pg_class on pg_class.oid = relid
  group by relname
  order by max(cardinality(path)), relname
$$;

-- All published content from one database snapshot. Row security does the filtering, so only
-- visitors may call it: an administrator's call would include drafts.
create or replace function public.site_snapshot() returns json
language plpgsql stable set search_path = '' set timezone = 'UTC' as $$
declare
  tables json;
begin
  execute (
    select format(
      'select json_object_agg(name, content) from (values %s) as published (name, content)',
      string_agg(
        format('(%1$L, to_json(array(select t from public.%1$I t)))', relname), ', ' order by relname))
    from pg_trigger join pg_class on pg_class.oid = tgrelid
    where tgname = 'sync_log' and has_table_privilege('anon', tgrelid, 'select')
  ) into tables;
  return json_build_object(
    'version', public.site_version(),
    -- Unlike `now()`, this is never earlier than the version.
    'now', clock_timestamp(),
    'changeDates', public.site_change_dates(),
    'withheld', private.withheld_addresses(tables),
    'tables', tables
  );
end $$;

-- The arguments with which each table was given a trigger function.
create function private.trigger_arguments(routine regproc)
returns table (of_table text, given text[])
language sql stable set search_path = '' as $$
  select relname::text collate "default", string_to_array(encode(tgargs, 'escape'), '\000')
  from pg_trigger join pg_class on pg_class.oid = tgrelid
  where tgfoid = routine
$$;
revoke all on function private.trigger_arguments from public;

-- When published rows last changed, for the sitemap. The key is "table/id", and the rows that share
-- a parent, such as a gallery's photos, share one key with the parent's id.
create or replace function public.site_change_dates() returns json
language sql stable security definer set search_path = '' set timezone = 'UTC' as $$
  select coalesce(json_object_agg(key, changed_at), '{}') from (
    select table_name || '/' || coalesce(data ->> given[3], row_id::text), max(changed_at)
    from sync.log
    -- The third argument is the column that links a row to its parent.
    join private.trigger_arguments('sync.record_change') on of_table = table_name
    where is_latest and is_public and data is not null
      and (data ->> 'is_draft')::boolean is not true
      and coalesce(data ->> given[3], '') not in (
        select row_id::text from sync.log where is_latest and data ->> 'is_draft' = 'true')
    group by 1
  ) latest (key, changed_at)
$$;
