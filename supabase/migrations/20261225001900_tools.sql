-- What the commands import, backup, restore, sweep and doctor need, for the secret key alone.
-- A hosted API gives a call 8 s unless its function asks for more, and 60 s at most.

-- Parents come before their children.
create function private.content_tables() returns setof text
language sql stable set search_path = '' as $$
  select relname::text collate "default" from pg_trigger join pg_class on pg_class.oid = tgrelid
  where tgname = 'sync_log'
  order by exists (select from pg_constraint where conrelid = tgrelid and contype = 'f'), relname
$$;

-- Every row of every table, by table, as of one moment.
create function public.export_content() returns jsonb
language plpgsql stable security definer
set search_path = '' set timezone = 'UTC' set statement_timeout = '60s' as $$
declare
  of_table text;
  table_rows jsonb;
  content jsonb := '{}';
begin
  for of_table in select private.content_tables() loop
    execute format('select coalesce(jsonb_agg(t order by id), ''[]'') from public.%I t', of_table)
    into table_rows;
    content := content || jsonb_build_object(of_table, table_rows);
  end loop;
  return content;
end $$;

-- Takes what `export_content` gave, and makes the tables equal to it, all or nothing. Rows that
-- are already so are left alone. To devices and to the history, the rest are ordinary changes.
create function public.replace_content(request jsonb) returns void
language plpgsql security definer
set search_path = '' set timezone = 'UTC' set statement_timeout = '60s' as $$
declare
  of_table text;
  wanted jsonb;
begin
  for of_table in select jsonb_object_keys(request) except select private.content_tables() loop
    raise 'This database has no table named "%". Apply the newer migrations first.', of_table;
  end loop;

  for of_table in select private.content_tables() loop
    wanted := coalesce(request -> of_table, '[]');
    execute format(
      'delete from public.%I t
       where md5(to_jsonb(t)::text) not in (select md5(jsonb_array_elements($1)::text))', of_table)
    using wanted;
    continue when wanted = '[]';
    execute format(
      'insert into public.%1$I (%2$s) select %2$s from jsonb_populate_recordset(null::public.%1$I, $1)
       where id not in (select id from public.%1$I)',
      of_table, sync.column_list(wanted -> 0))
    using wanted;
  end loop;
end $$;

-- Takes { table, id, values }. Puts a new row in another's place, or changes nothing.
create function public.replace_row(request jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  of_table text := request ->> 'table';
begin
  if of_table not in (select private.content_tables()) then
    raise 'This database has no table named "%".', of_table;
  end if;
  execute format('delete from public.%I where id = $1', of_table) using (request ->> 'id')::uuid;
  execute format(
    'insert into public.%1$I (%2$s) select %2$s from jsonb_populate_record(null::public.%1$I, $1)',
    of_table, sync.column_list(request -> 'values'))
  using request -> 'values';
end $$;

-- Each as "table/id".
create function public.deleted_rows() returns json
language sql stable security definer set search_path = '' as $$
  select coalesce(json_agg(table_name || '/' || row_id), '[]')
  from sync.log where is_latest and data is null
$$;

create function public.stored_files() returns json
language sql stable security definer set search_path = '' set timezone = 'UTC' as $$
  select coalesce(json_agg(json_build_object(
    'bucket', bucket_id, 'key', name, 'createdAt', created_at,
    'bytes', (metadata ->> 'size')::bigint, 'type', metadata ->> 'mimetype'
  ) order by bucket_id, name), '[]')
  from storage.objects
$$;

-- Takes { isDryRun }. Removes each log entry that was replaced over 90 days ago. Returns how many
-- there were, and the files that the rest name.
create function public.prune_history(request jsonb) returns json
language plpgsql security definer set search_path = '' set statement_timeout = '60s' as $$
declare
  stale bigint[];
begin
  perform sync.take_turn();
  stale := array(
    select version from (
      select version, row_id,
        lead(changed_at) over (partition by table_name, row_id order by version) as replaced_at
      from sync.log
    ) entry
    where replaced_at < now() - interval '90 days'
      and version <> (public.site_version() ->> 'version')::bigint
      -- A draft's former address is read from its history when it is published again.
      and row_id not in (select row_id from sync.log where is_latest and data ->> 'is_draft' = 'true'));
  if not (request -> 'isDryRun')::boolean then
    delete from sync.log where version in (select unnest(stale));
  end if;

  return json_build_object('pruned', cardinality(stale), 'named', array(
    select distinct (regexp_matches(data::text, '/storage/v1/object/public/[^\s"<>\\]+', 'g'))[1]
    from sync.log where version not in (select unnest(stale))));
end $$;

create function public.project_health() returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  migrations text[] := '{}';
  is_scheduled boolean := false;
begin
  if to_regclass('supabase_migrations.schema_migrations') is not null then
    migrations := array(select version from supabase_migrations.schema_migrations);
  end if;
  if to_regclass('cron.job') is not null then
    is_scheduled := exists (select from cron.job where jobname = 'publish-site' and active);
  end if;
  return json_build_object(
    'migrations', migrations,
    'isScheduled', is_scheduled,
    'otherStoragePolicies', array(
      select policyname from pg_policies
      where schemaname = 'storage' and tablename = 'objects'
        and policyname <> 'Administrators manage files'));
end $$;

revoke all on function
  private.content_tables, public.export_content, public.replace_content, public.replace_row,
  public.deleted_rows, public.stored_files, public.prune_history, public.project_health
from public, anon, authenticated;
grant execute on function
  public.export_content, public.replace_content, public.replace_row, public.deleted_rows,
  public.stored_files, public.prune_history, public.project_health
to service_role;
