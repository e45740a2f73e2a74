-- The publisher reads only what has changed. The log says where to look, and row security alone says
-- what is published. The two helpers read the log for a visitor's call, and are not in the API.

-- Takes { epoch, version, changedAt }. Returns the epoch, and by table the ids of the rows that were
-- `written` after that version, and of those `naming` what may be a draft's address. `written` is
-- null unless the version is one of this log's, as after an upgrade or a return to an older database.
create function private.where_to_look(held jsonb, out epoch text, out written jsonb, out naming jsonb)
language plpgsql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  since bigint := held ->> 'version';
  endings text[] := array(select distinct ending from private.draft_addresses());
begin
  epoch := (select md5(origin.epoch::text) from sync.origin);
  if epoch = held ->> 'epoch' and (since = 0 or exists (
    select from sync.log
    where version = since and is_public and changed_at = (held ->> 'changedAt')::timestamptz))
  then
    written := (
      select coalesce(jsonb_object_agg(table_name, ids), '{}') from (
        select table_name, jsonb_agg(row_id) as ids
        from (select table_name, row_id from sync.log where is_latest and version > since offset 0) entry
        group by 1) as grouped);
  end if;
  naming := (
    select jsonb_object_agg(table_name, ids) from (
      select table_name, jsonb_agg(row_id) as ids
      from (
        select table_name, row_id from sync.log
        where endings <> '{}' and is_latest and data is not null and private.path_parts(data) && endings
        offset 0) entry
      group by 1) as grouped);
end $$;

-- When a row last changed, unless visitors could not see that change.
create function private.public_date(of_table text, of_id uuid) returns timestamptz
language plpgsql stable security definer set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  return (
    select case when is_public then changed_at end from sync.log
    where table_name = of_table and row_id = of_id and is_latest);
end $$;

-- Takes { held, digests, wanted }, or nothing to begin with. `held` is the version that the
-- caller has, `digests` what it was last told of each table, and `wanted` any further ids, by table.
--
-- Returns { epoch, version, now, withheld, tables }. A table has a `digest` of its published ids, the
-- `ids` themselves if the digest is not the caller's, and the `rows` that were written or wanted, each
-- with its date. Past a megabyte, it gives only their ids, as `unsent`. A row that is no longer
-- published is never named: it is only missing from `ids`.
--
-- Only visitors may call it: an administrator's call would include drafts.
create function public.site_changes(request jsonb default '{}') returns json
language plpgsql stable set search_path = '' set timezone = 'UTC' as $$
declare
  places record;
  of_table text;
  is_stirred boolean;
  digest text;
  ids uuid[];
  asked uuid[];
  entry record;
  changed json[];
  sent uuid[];
  unsent uuid[];
  -- A reply takes many times its size in memory, which the embedded database never gives back.
  room integer := 1000000;
  named json;
  all_named json[] := '{}';
  names text[] := '{}';
  tables json[] := '{}';
begin
  select * into places from private.where_to_look(request -> 'held');
  for of_table, is_stirred in
    -- A table's published rows can differ only if it was written, if its policy calls a function such
    -- as the clock, or if that is so of a table that its policy reads.
    with recursive content as (
      select tgrelid as relid, relname::text collate "default" as name
      from pg_trigger join pg_class on pg_class.oid = tgrelid
      where tgname = 'sync_log' and has_table_privilege('anon', tgrelid, 'select')
    ), policy as (
      select oid, polrelid, polqual from pg_policy where polroles && array[0, 'anon'::regrole::oid]::oid[]
    ), stirred as (
      select relid from content where places.written is null or places.written ? name
      union select polrelid from policy where polqual::text ~ '[{](FUNCEXPR|SQLVALUEFUNCTION) '
      union select polrelid from stirred
      join pg_depend on refclassid = 'pg_class'::regclass and refobjid = relid and classid = 'pg_policy'::regclass
      join policy on policy.oid = objid
    )
    select name, relid in (table stirred) from content
  loop
    digest := request -> 'digests' ->> of_table;
    if is_stirred or digest is null then
      -- One reading gives both, since the clock can withdraw a notice at any moment.
      execute format(
        $query$ select count(*) || ' ' || coalesce(bit_xor(uuid_hash_extended(id, 0)), 0), array_agg(id)
          from public.%I $query$, of_table)
      into digest, ids;
    end if;
    asked := case when places.written is null then ids else array(
      select jsonb_array_elements_text(places.written -> of_table)::uuid
      union all select jsonb_array_elements_text(request -> 'wanted' -> of_table)::uuid) end;
    changed := '{}';
    sent := '{}';
    unsent := null;
    if asked <> '{}' and room > 0 then
      for entry in execute format(
        $query$ select id, json_build_object('row', t, 'date', private.public_date($2, id)) as content
          from public.%I t where id = any ($1) $query$, of_table) using asked, of_table
      loop
        changed := changed || entry.content;
        sent := sent || entry.id;
        room := room - octet_length(entry.content::text);
        exit when room <= 0;
      end loop;
    end if;
    if asked <> '{}' and room <= 0 then
      execute format(
        'select array(select id from public.%I where id = any ($1) except select unnest($2))', of_table)
      into unsent using asked, sent;
    end if;
    if places.naming ? of_table then
      execute format('select json_agg(t) from public.%I t where id = any ($1)', of_table)
      into named using array(select jsonb_array_elements_text(places.naming -> of_table)::uuid);
      all_named := all_named || named;
    end if;
    names := names || of_table;
    tables := tables || json_build_object(
      'digest', digest,
      'ids', case when digest is distinct from request -> 'digests' ->> of_table then coalesce(ids, '{}') end,
      'rows', changed,
      'unsent', unsent);
  end loop;
  return json_build_object(
    'epoch', places.epoch,
    'version', public.site_version(),
    -- Unlike `now()`, this is never earlier than the version.
    'now', clock_timestamp(),
    'withheld', private.withheld_addresses(to_json(all_named)),
    'tables', (select json_object_agg(name, content) from unnest(names, tables) as listed (name, content)));
end $$;

revoke all on function private.where_to_look, private.public_date, public.site_changes
from public, authenticated, service_role;
grant execute on function private.where_to_look, private.public_date, public.site_changes to anon;
