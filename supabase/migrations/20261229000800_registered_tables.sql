-- Publishing, backups and restores find their tables from `private.register_content`, so a new table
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
    'changeDates', public.site_change_dates(),
    'withheld', private.withheld_addresses(tables),
    'tables', tables
  );
end $$;
