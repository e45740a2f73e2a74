-- How one operation on one row is applied. Everything here runs as the caller, under row security.

-- Passes fields through the table's row type, so that equal values have one spelling and an
-- absent field reads as null.
create function sync.as_row(target regclass, fields jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  typed jsonb;
begin
  execute format('select to_jsonb(jsonb_populate_record(null::%s, $1))', target)
  into typed using fields;
  return typed;
end $$;

-- An operation whose row is not there. Returns what stands in its way.
create function sync.apply_to_absent_row(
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
create function sync.apply_operation(operation jsonb) returns jsonb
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
  if theirs is null then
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
  elsif sent <> '{}' then
    execute format(
      'update %1$s set (%2$s) = (select %2$s from jsonb_populate_record(null::%1$s, $1))
       where id = $2', target, sync.column_list(sent)) using sent, row_id;
  end if;
  return '[]';
end $$;

revoke all on function sync.as_row, sync.apply_to_absent_row, sync.apply_operation from public;
grant execute on function sync.as_row, sync.apply_to_absent_row, sync.apply_operation
to authenticated;
