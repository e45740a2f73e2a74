-- How a device's changes are applied. Everything here runs as the caller, under row security.

-- One row per applied mutation, committed with its effect, which makes a repeat harmless.
create table sync.receipts (
  mutation_id uuid primary key,
  digest text not null,
  applied_at timestamptz not null default now()
);
alter table sync.receipts enable row level security;
grant select, insert on sync.receipts to authenticated;
create policy "Administrators" on sync.receipts to authenticated
using ((select public.is_admin()));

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

create function sync.column_list(fields jsonb) returns text
language sql immutable set search_path = '' as $$
  select string_agg(quote_ident(field), ', ') from jsonb_object_keys(fields) as field
$$;

-- Applies { kind, table, id, base, values }, or returns what stands in its way.
create function sync.apply_operation(operation jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  kind text := operation ->> 'kind';
  row_id uuid := operation ->> 'id';
  target regclass := to_regclass('public.' || quote_ident(operation ->> 'table'));
  subject jsonb := jsonb_build_object('table', operation -> 'table', 'id', row_id);
  sent jsonb := coalesce(operation -> 'values', '{}') - 'id';
  seen jsonb := coalesce(operation -> 'base', '{}');
  base jsonb;
  mine jsonb;
  theirs jsonb;
  unknown_field text;
  conflicts jsonb;
begin
  if not exists (select from pg_trigger where tgrelid = target and tgname = 'sync_log') then
    raise 'There is no content table named "%"', operation ->> 'table';
  elsif row_id is null or kind is null or kind not in ('create', 'update', 'delete') then
    raise 'An operation needs an id, and a kind of create, update or delete';
  end if;

  base := sync.as_row(target, seen);
  mine := sync.as_row(target, sent);
  select field into unknown_field from jsonb_object_keys(sent) as field where not mine ? field;
  if found then
    raise '% has no column named "%"', operation ->> 'table', unknown_field;
  end if;
  execute format('select to_jsonb(t) from %s t where id = $1', target) into theirs using row_id;

  if theirs is null then
    if kind = 'create' then
      sent := sent || jsonb_build_object('id', row_id);
      execute format(
        'insert into %1$s (%2$s) select %2$s from jsonb_populate_record(null::%1$s, $1)',
        target, sync.column_list(sent)) using sent;
    -- An update never revives a row. Reordering one that has gone loses nothing.
    elsif kind = 'update' and sent - 'position' <> '{}' then
      return jsonb_build_array(subject || '{"deleted": true}');
    end if;
    return '[]';
  end if;

  -- From here a create is an update whose base is the blank form. Fields left as they were in the
  -- form, or already as wanted, are not written. Positions take the last write.
  select coalesce(jsonb_object_agg(field, value), '{}') into sent
  from jsonb_each(sent - 'created_at') as fields (field, value)
  where mine -> field <> theirs -> field and (mine -> field <> base -> field or field = 'position');

  select jsonb_agg(subject || jsonb_build_object('field', field, 'theirs', theirs -> field))
  into conflicts
  from jsonb_object_keys(case kind when 'delete' then seen else sent end) as field
  where field not in ('id', 'created_at', 'position') and theirs -> field <> base -> field;

  if conflicts is not null then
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

-- Applies { id, format, after, operations } whole or not at all, and returns the outcome.
create function sync.apply_mutation(source text) returns jsonb
language plpgsql set search_path = '' as $$
declare
  mutation jsonb;
  operation jsonb;
  new_digest text;
  known_digest text;
  conflicts jsonb := '[]';
  broken_constraint text;
begin
  if octet_length(source) > 4000000 then
    raise 'A change may be at most 4 MB';
  end if;
  mutation := source::jsonb;
  if mutation -> 'format' is distinct from '1' then
    raise 'This server does not know change format %', mutation -> 'format';
  elsif coalesce(jsonb_array_length(mutation -> 'operations'), 0) not between 1 and 2000 then
    raise 'A change holds from 1 to 2,000 operations';
  end if;

  new_digest := md5(mutation ->> 'operations');
  select digest into known_digest from sync.receipts where mutation_id = (mutation ->> 'id')::uuid;
  if known_digest = new_digest then
    return '{"status": "applied"}';
  elsif known_digest is not null then
    raise 'This id already belongs to a different change';
  end if;

  if exists (
    select from jsonb_array_elements_text(mutation -> 'after') as earlier
    where not exists (select from sync.receipts where mutation_id = earlier::uuid)
  ) then
    return '{"status": "blocked"}';
  end if;

  for operation in select jsonb_array_elements(mutation -> 'operations') loop
    conflicts := conflicts || sync.apply_operation(operation);
  end loop;
  if conflicts <> '[]' then
    raise 'Undo the operations that did apply';
  end if;

  insert into sync.receipts (mutation_id, digest) values ((mutation ->> 'id')::uuid, new_digest);
  return '{"status": "applied"}';

-- Only faults of the mutation itself. A deadlock or a timeout fails the call, and is retried.
exception
  when data_exception or integrity_constraint_violation or raise_exception
    or program_limit_exceeded
  then
    if conflicts <> '[]' then
      return jsonb_build_object('status', 'conflict', 'conflicts', conflicts);
    end if;
    get stacked diagnostics broken_constraint = constraint_name;
    return jsonb_build_object(
      'status', 'refused', 'code', sqlstate, 'message', sqlerrm,
      'constraint', nullif(broken_constraint, ''));
end $$;

-- Takes { mutations: [JSON text] }: as text, one that does not parse cannot spoil the others.
-- Outcomes come back in order. There may be fewer than were sent; the device sends the rest again.
create function public.sync_push(batch jsonb) returns jsonb
language plpgsql set search_path = '' set timezone = 'UTC' as $$
declare
  source text;
  outcomes jsonb := '[]';
  deadline timestamptz := clock_timestamp() + interval '2 seconds';
begin
  perform sync.require_admin();
  -- Taken out here, since undoing a mutation would release a lock taken inside it.
  perform sync.take_turn();
  -- The caller may have been removed while waiting.
  perform sync.require_admin();

  -- Each mutation is a subtransaction, and Postgres slows down past 64 of them.
  for source in select jsonb_array_elements_text(batch -> 'mutations') limit 50 loop
    outcomes := outcomes || sync.apply_mutation(source);
    exit when clock_timestamp() > deadline;
  end loop;
  return jsonb_build_object('outcomes', outcomes);
end $$;

revoke all on function
  sync.as_row, sync.column_list, sync.apply_operation, sync.apply_mutation, public.sync_push
from public, anon, service_role;
grant execute on function
  sync.as_row, sync.column_list, sync.apply_operation, sync.apply_mutation, public.sync_push
to authenticated;
