-- The push, with which a device sends its mutations. Everything here runs as the caller, under row
-- security.

-- A change may list a row's deletion and then its children's, each with the values that the device
-- saw. The first deletes them all, which would leave the rest nothing to compare. So this tries the
-- deletions children first, undoes them, and returns the conflicts that they met.
create function sync.rehearse_deletions(operations jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  operation jsonb;
  conflicts jsonb := '[]';
begin
  for operation in
    select value from jsonb_array_elements(operations) with ordinality
    where value ->> 'kind' = 'delete' order by ordinality desc
  loop
    conflicts := sync.apply_operation(sync.meet_customers(sync.meet_schedule(operation), operations))
      || conflicts;
  end loop;
  raise sqlstate 'UNDO0';
exception when sqlstate 'UNDO0' then
  return conflicts;
end $$;
revoke all on function sync.rehearse_deletions from public;
grant execute on function sync.rehearse_deletions to authenticated;

-- Applies the mutation { id, after, files, operations } atomically, and returns the outcome.
create or replace function sync.apply_mutation(source text) returns jsonb
language plpgsql set search_path = '' as $$
declare
  mutation jsonb;
  operation jsonb;
  new_digest text;
  known_digest text;
  conflicts jsonb := '[]';
  missing_files jsonb;
  broken_constraint text;
begin
  if octet_length(source) > 4000000 then
    raise 'A change may be at most 4 MB';
  end if;
  mutation := source::jsonb;
  if coalesce(jsonb_array_length(mutation -> 'operations'), 0) not between 1 and 2000 then
    raise 'A change holds from 1 to 2,000 operations';
  end if;

  new_digest := md5(mutation ->> 'operations');
  select coalesce(digest, new_digest) into known_digest
  from sync.receipts where mutation_id = (mutation ->> 'id')::uuid;
  if known_digest = new_digest then
    return '{"status": "applied"}';
  elsif known_digest is not null then
    raise 'This id already belongs to a different change';
  end if;

  -- This comes first, or a change whose files the role may not upload would be blocked for ever.
  perform sync.require_right(listed)
  from (
    select distinct on (value ->> 'table') value from jsonb_array_elements(mutation -> 'operations')
  ) tables (listed)
  -- The rows of `photos` are checked one at a time, as an operation may rest on those before it.
  where public.staff_role() <> 'photos' or listed ->> 'table' <> all (sync.workshop_tables());

  if exists (
    select from jsonb_array_elements_text(mutation -> 'after') as earlier
    where not exists (select from sync.receipts where mutation_id = earlier::uuid)
  ) then
    return '{"status": "blocked"}';
  end if;

  -- A restore or a sweep can remove a file after its upload and before its row arrives. The device
  -- still has the file, and uploads it again.
  select jsonb_agg(path) into missing_files
  from jsonb_array_elements_text(mutation -> 'files') as path
  where not exists (
    select from storage.objects
    where bucket_id = split_part(path, '/', 1) and name = substr(path, strpos(path, '/') + 1)
  );
  if missing_files is not null then
    return jsonb_build_object('status', 'blocked', 'missingFiles', missing_files);
  end if;

  operation := mutation -> 'operations' -> 0;
  if operation ? 'children' and jsonb_array_length(mutation -> 'operations') > 1 then
    conflicts := sync.rehearse_deletions(mutation -> 'operations');
    if conflicts <> '[]' then
      return jsonb_build_object('status', 'conflict', 'conflicts', conflicts);
    end if;
  end if;
  perform set_config(
    'sync.deleted_first', case operation ->> 'kind' when 'delete' then operation ->> 'id' else '' end,
    true);
  for operation in select jsonb_array_elements(mutation -> 'operations') loop
    conflicts := conflicts
      || sync.apply_operation(sync.meet_customers(sync.meet_schedule(operation), mutation -> 'operations'));
  end loop;
  if conflicts <> '[]' then
    raise 'Undo the operations that did apply';
  end if;
  perform sync.settle_positions(mutation -> 'operations');

  insert into sync.receipts (mutation_id, digest) values ((mutation ->> 'id')::uuid, new_digest);
  return '{"status": "applied"}';

exception
  -- These errors are transient and not the mutation's fault. They fail the call, which is retried.
  when transaction_rollback or lock_not_available or insufficient_resources or system_error
    or operator_intervention or connection_exception or read_only_sql_transaction
  then
    raise;
  -- Any other error is this mutation's fault, and must not stop the rest of the batch.
  when others or assert_failure then
    perform sync.require_admin();
    if conflicts <> '[]' then
      return jsonb_build_object('status', 'conflict', 'conflicts', conflicts);
    end if;
    get stacked diagnostics broken_constraint = constraint_name;
    return jsonb_build_object(
      'status', 'refused', 'code', sqlstate, 'message', sqlerrm,
      'constraint', nullif(broken_constraint, ''));
end $$;

-- Takes { mutations: [JSON text] }. They are sent as text so that one that does not parse cannot
-- fail the others. Outcomes come back in order. There may be fewer than were sent; the device sends
-- the rest again.
drop function public.sync_push;
create function public.sync_push(batch jsonb, protocol integer default null) returns jsonb
language plpgsql set search_path = '' set timezone = 'UTC' as $$
declare
  source text;
  outcomes jsonb := '[]';
  deadline timestamptz := clock_timestamp() + interval '2 seconds';
begin
  perform sync.require_protocol(protocol);
  -- Take the writers' lock here: rolling back a mutation would release a lock taken inside it.
  perform sync.take_turn();
  -- The caller may have been removed from `admins` while waiting for the lock.
  perform sync.require_admin();

  -- Each mutation is a subtransaction, and Postgres slows down past 64 of them.
  for source in select jsonb_array_elements_text(batch -> 'mutations') limit 50 loop
    outcomes := outcomes || sync.explain_outcome(sync.apply_mutation(source));
    exit when clock_timestamp() > deadline;
  end loop;
  return jsonb_build_object('outcomes', outcomes);
end $$;

revoke all on function public.sync_push from public, anon, service_role;
grant execute on function public.sync_push to authenticated;
