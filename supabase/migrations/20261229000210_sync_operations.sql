-- How one operation on one row is applied. Everything but `is_present` runs as the caller, under row
-- security.

-- Asks the log, because to the caller a row that row security hides looks the same as a deleted one.
create function sync.is_present(of_table text, of_id uuid) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (
    select from sync.log
    where table_name = of_table and row_id = of_id and is_latest and data is not null)
$$;

-- The foreign keys between content tables. A child whose link `is_required` is deleted with its
-- parent; any other is unlinked. It `follows` if it is deleted so and yet may have no parent, as a
-- home tile may: such a row shows its parent's values wherever its own are null.
-- A large change calls this for each row. PL/pgSQL keeps the query's plan, where SQL would not.
drop function sync.links;
create function sync.links()
returns table (child text, link_column text, parent text, is_required boolean, follows boolean)
language plpgsql stable set search_path = '' as $$
begin
  return query select child.relname::text collate "default", attname::text collate "default",
    parent.relname::text collate "default", confdeltype = 'c', confdeltype = 'c' and not attnotnull
  from pg_constraint
  join pg_class child on child.oid = conrelid
  join pg_class parent on parent.oid = confrelid
  join pg_attribute on attrelid = conrelid and attnum = conkey[1]
  where contype = 'f' and parent.relnamespace = 'public'::regnamespace;
end $$;
revoke all on function sync.is_present, sync.links from public;
grant execute on function sync.is_present, sync.links to authenticated;

-- How many rows would be deleted with this one, beyond those that the device knew of. Rows that only
-- follow it are not counted.
create or replace function sync.count_unseen_children(of_table text, of_id uuid, known jsonb)
returns bigint language plpgsql stable set search_path = '' as $$
declare
  link record;
  unseen bigint;
  total bigint := 0;
begin
  for link in select * from sync.links() where parent = of_table and is_required and not follows loop
    execute format(
      'select count(*) from public.%I
       where %I = $1 and id not in (select jsonb_array_elements_text($2)::uuid)',
      link.child, link.link_column)
    into unseen using of_id, known;
    total := total + unseen;
  end loop;
  return total;
end $$;

-- Returns, as conflicts, the rows that these fields refer to and that do not exist.
create or replace function sync.missing_parents(of_table text, fields jsonb, only_required boolean)
returns jsonb language plpgsql stable set search_path = '' as $$
declare
  link record;
  missing jsonb := '[]';
  page jsonb;
begin
  -- A piece of copy refers to its page by name, with no foreign key.
  if of_table = 'page_content' then
    page := sync.deleted_page(fields ->> 'page_slug');
    return case when page is null then missing else jsonb_build_array(jsonb_build_object(
      'table', 'pages', 'id', page -> 'id', 'deleted', true, 'through', 'page_slug', 'last', page)
    ) end;
  end if;
  -- Most edits set no `*_id` column, and can skip the lookup of foreign keys.
  if not exists (select from jsonb_object_keys(fields) as field where field like '%\_id') then
    return missing;
  end if;
  for link in
    select parent, link_column, is_required, (fields ->> link_column)::uuid as id from sync.links()
    where child = of_table and fields ->> link_column is not null
  loop
    if (link.is_required or not only_required) and not sync.is_present(link.parent, link.id) then
      missing := missing || jsonb_build_object(
        'table', link.parent, 'id', link.id, 'deleted', true, 'through', link.link_column,
        'last', sync.last_data(link.parent, link.id));
    end if;
  end loop;
  return missing;
end $$;

-- Refuses an operation that the caller's role forbids. Row security alone would let one pass as
-- applied if it changes nothing, or if its row is absent.
create function sync.require_right(operation jsonb) returns void
language plpgsql stable set search_path = '' as $$
declare
  of_table text := operation ->> 'table';
  sent jsonb := coalesce(operation -> 'values', '{}') - 'added_by';
  stored jsonb;
begin
  if sync.may_write(of_table) then
    return;
  end if;
  -- A row that the log does not know would be the caller's own.
  stored := coalesce(
    sync.last_data(of_table, (operation ->> 'id')::uuid),
    coalesce(operation -> 'base', '{}') || sent || jsonb_build_object('added_by', auth.uid()));
  if not (sync.may_change(of_table, stored) and sync.may_change(of_table, stored || sent))
    or (operation #> '{base,is_draft}' = 'true' and sent -> 'is_draft' = 'false')
  then
    raise insufficient_privilege using message = 'This account’s role does not allow this change';
  end if;
end $$;
revoke all on function sync.require_right from public;
grant execute on function sync.require_right to authenticated;

-- Applies an operation whose row does not exist. Returns the conflicts that prevent it, if any.
create or replace function sync.apply_to_absent_row(
  kind text, of_table text, row_id uuid, seen jsonb, sent jsonb
) returns jsonb language plpgsql set search_path = '' as $$
declare
  -- Prefer the row as the log last recorded it, which includes other devices' edits. A restored
  -- database may have lost that record; then use the device's copy.
  former jsonb := case kind when 'create' then '{}'
    else coalesce(sync.last_data(of_table, row_id), seen) end;
  conflicts jsonb;
begin
  -- Deleting or reordering a deleted row has no effect, and an erased enquiry stays erased.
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
  -- A restore drops its links to deleted rows, where the table lets a row outlive them.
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

-- Applies { kind, table, id, base, values, children, shown }, or returns the conflicts that prevent it.
create or replace function sync.apply_operation(operation jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  kind text := operation ->> 'kind';
  of_table text := operation ->> 'table';
  row_id uuid := operation ->> 'id';
  target regclass := to_regclass('public.' || quote_ident(of_table));
  subject jsonb := jsonb_build_object('table', of_table, 'id', row_id);
  -- The database sets `added_by`, so a device's copy of it is neither written nor compared.
  sent jsonb := coalesce(operation -> 'values', '{}') - 'id' - 'added_by';
  seen jsonb := coalesce(operation -> 'base', '{}') - 'added_by';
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
  perform sync.require_right(operation);

  base := sync.as_row(target, seen);
  mine := sync.as_row(target, sent);
  -- A device dates every new row, but an enquiry has `submitted_at` for that.
  if not mine ? 'created_at' then
    sent := sent - 'created_at';
  end if;
  select field into unknown_field
  from jsonb_object_keys(case kind when 'restore' then seen || sent else sent end) as field
  where not mine ? field;
  if found then
    raise '% has no column named "%"', of_table, unknown_field;
  end if;
  perform sync.require_seen(operation);
  execute format('select to_jsonb(t) from %s t where id = $1', target) into theirs using row_id;
  if theirs is null and sync.is_present(of_table, row_id) then
    raise insufficient_privilege using message = 'Row security hides this row from the account';
  elsif theirs is null then
    return sync.apply_to_absent_row(kind, of_table, row_id, seen, sent);
  end if;

  -- Whether its photo waits for approval is not up to the role `photos`, which may not know yet.
  if theirs ? 'added_by' and not sync.may_write(of_table) then
    seen := seen - 'is_draft';
    if sent -> 'is_draft' = 'false' then
      sent := sent - 'is_draft';
    end if;
  end if;

  -- The row exists, so a restore is treated as an update, and so is a create, with an empty base.
  -- Skip the fields that the form left unchanged, or that already hold the new value. For
  -- `position`, the last write wins.
  select coalesce(jsonb_object_agg(field, value), '{}') into sent
  from jsonb_each(sent - 'created_at') as fields (field, value)
  where mine -> field <> theirs -> field and (mine -> field <> base -> field or field = 'position');

  select coalesce(
    jsonb_agg(subject || jsonb_build_object('field', field, 'theirs', theirs -> field)), '[]')
  into conflicts
  from jsonb_object_keys(case kind when 'delete' then seen else sent end) as field
  where field not in ('id', 'created_at', 'position') and theirs -> field <> base -> field
    -- A translation's digest is nobody's edit, so the last write wins there too.
    and field not like '%\_ar\_digest'
    -- The database links a tile or card and empties its copies by itself. That is nobody's edit.
    and not exists (
      select from sync.links()
      where child = of_table and follows and theirs ->> link_column is not null
        and (theirs ->> field is null or (field = link_column and base ->> field is null)));

  -- So a device that gives one a page of its own may not know that it has been linked and emptied.
  -- The row then gets the values that the device saw.
  if kind = 'update' and of_table in ('home_products', 'home_blog_cards') then
    sent := coalesce((
      select jsonb_object_agg(key, value) from sync.links(), jsonb_each(seen)
      where child = of_table and theirs ->> link_column is not null and (seen || sent) -> link_column = 'null'
        and (sent ? link_column or sent ?& array['category_name', 'slug'])
        and (key = link_column or theirs -> key = 'null')), '{}') || sent;
  end if;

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

  -- When row security denies a write, PostgreSQL raises no error and just changes no row.
  get diagnostics written = row_count;
  if written = 0 then
    raise insufficient_privilege using message = 'Row security does not let the account change this row';
  end if;
  return '[]';
end $$;
