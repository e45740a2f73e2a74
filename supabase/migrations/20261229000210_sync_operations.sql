-- How one operation on one row is applied. All but `state_of` runs as the caller, under row security.

-- Returns 'present', 'deleted draft' or 'absent'. It asks the log, because to the caller a row that
-- row security hides looks the same as one that was deleted.
create function sync.state_of(of_table text, of_id uuid) returns text
language sql stable security definer set search_path = '' as $$
  select coalesce((
    select case when data is not null then 'present' when not is_public then 'deleted draft' end
    from sync.log where table_name = of_table and row_id = of_id and is_latest
  ), 'absent')
$$;
revoke all on function sync.state_of from public;
grant execute on function sync.state_of to authenticated;

-- Returns, as conflicts, the rows that these fields point at and that are not there. A parent that
-- was a draft counts as required, since a tile or card that came back without it would be published.
create or replace function sync.missing_parents(of_table text, fields jsonb, only_required boolean)
returns jsonb language plpgsql stable set search_path = '' as $$
declare
  link record;
  state text;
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
    select parent, link_column, is_required, (fields ->> link_column)::uuid as id from sync.links()
    where child = of_table and fields ->> link_column is not null
  loop
    state := sync.state_of(link.parent, link.id);
    if state <> 'present' and (link.is_required or state = 'deleted draft' or not only_required) then
      missing := missing || jsonb_build_object(
        'table', link.parent, 'id', link.id, 'deleted', true, 'through', link.link_column,
        'last', sync.last_data(link.parent, link.id));
    end if;
  end loop;
  return missing;
end $$;

-- Applies an operation whose row is not there, or returns what stands in its way.
create or replace function sync.apply_to_absent_row(
  kind text, of_table text, row_id uuid, seen jsonb, sent jsonb
) returns jsonb language plpgsql set search_path = '' as $$
declare
  -- The log knows of edits that the device never heard of; the device, of rows the log has lost.
  former jsonb := case kind when 'create' then '{}'
    else coalesce(sync.last_data(of_table, row_id), seen) end;
  conflicts jsonb;
begin
  -- Reordering a row that has gone loses nothing, and what was erased stays erased.
  if kind = 'delete' or (kind = 'update' and sent - 'position' = '{}')
    or sync.was_erased(of_table, row_id)
  then
    return '[]';
  end if;

  conflicts := sync.missing_parents(of_table, former || sent, only_required => kind <> 'create');
  if kind = 'update' then
    return conflicts || jsonb_build_object('table', of_table, 'id', row_id, 'deleted', true);
  elsif conflicts <> '[]' then
    return conflicts;
  end if;

  -- A device whose clock is ahead must not date a row in the future.
  if kind = 'create' and (sent ->> 'created_at')::timestamptz > clock_timestamp() then
    sent := sent || jsonb_build_object('created_at', clock_timestamp());
  end if;
  -- A restored tile does not drag back the category that it once led to.
  sent := (former || sent || jsonb_build_object('id', row_id)) - array(
    select parent ->> 'through'
    from jsonb_array_elements(sync.missing_parents(of_table, former || sent, false)) as parent
    where kind = 'restore');
  execute format(
    'insert into public.%1$I (%2$s) select %2$s from jsonb_populate_record(null::public.%1$I, $1)',
    of_table, sync.column_list(sent)) using sent;
  if kind = 'restore' then
    perform sync.bring_back_with(of_table, row_id);
  end if;
  return '[]';
end $$;

-- Applies { kind, table, id, base, values, children }, or returns what stands in its way.
create or replace function sync.apply_operation(operation jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  kind text := operation ->> 'kind';
  of_table text := operation ->> 'table';
  row_id uuid := operation ->> 'id';
  target regclass := to_regclass('public.' || quote_ident(of_table));
  subject jsonb := jsonb_build_object('table', of_table, 'id', row_id);
  sent jsonb := coalesce(operation -> 'values', '{}') - 'id';
  seen jsonb := coalesce(operation -> 'base', '{}');
  base jsonb;
  mine jsonb;
  theirs jsonb;
  unknown_field text;
  unseen_children bigint;
  conflicts jsonb;
  written bigint;
begin
  if not exists (select from pg_trigger where tgrelid = target and tgname = 'sync_log') then
    raise 'There is no content table named "%"', of_table;
  elsif row_id is null or kind is null or kind not in ('create', 'update', 'delete', 'restore') then
    raise 'An operation needs an id, and a kind of create, update, delete or restore';
  end if;

  base := sync.as_row(target, seen);
  mine := sync.as_row(target, sent);
  select field into unknown_field
  from jsonb_object_keys(case kind when 'restore' then seen || sent else sent end) as field
  where not mine ? field;
  if found then
    raise '% has no column named "%"', of_table, unknown_field;
  end if;
  execute format('select to_jsonb(t) from %s t where id = $1', target) into theirs using row_id;
  if theirs is null and sync.state_of(of_table, row_id) = 'present' then
    raise insufficient_privilege using message = 'Row security hides this row from the account';
  elsif theirs is null then
    return sync.apply_to_absent_row(kind, of_table, row_id, seen, sent);
  end if;

  -- From here a restore is an update, and so is a create, whose base is the blank form. Fields left
  -- as they were in the form, or already as wanted, are not written. Positions take the last write.
  select coalesce(jsonb_object_agg(field, value), '{}') into sent
  from jsonb_each(sent - 'created_at') as fields (field, value)
  where mine -> field <> theirs -> field and (mine -> field <> base -> field or field = 'position');

  select coalesce(
    jsonb_agg(subject || jsonb_build_object('field', field, 'theirs', theirs -> field)), '[]')
  into conflicts
  from jsonb_object_keys(case kind when 'delete' then seen else sent end) as field
  where field not in ('id', 'created_at', 'position') and theirs -> field <> base -> field;

  conflicts := conflicts || sync.missing_parents(of_table, sent, only_required => false);
  if kind = 'delete' and operation ? 'children' then
    unseen_children := sync.count_unseen_children(of_table, row_id, operation -> 'children');
    if unseen_children > 0 then
      conflicts := conflicts || (subject || jsonb_build_object('added', unseen_children));
    end if;
  end if;

  if conflicts <> '[]' then
    return conflicts;
  elsif kind = 'delete' then
    execute format('delete from %s where id = $1', target) using row_id;
  elsif sent = '{}' then
    return '[]';
  else
    execute format(
      'update %1$s set (%2$s) = (select %2$s from jsonb_populate_record(null::%1$s, $1))
       where id = $2', target, sync.column_list(sent)) using sent, row_id;
  end if;

  -- A write that row security denies raises nothing. It only changes no row.
  get diagnostics written = row_count;
  if written = 0 then
    raise insufficient_privilege using message = 'Row security does not let the account change this row';
  end if;
  return '[]';
end $$;
