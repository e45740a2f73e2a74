-- What sync says and records about people.

-- The staff that a role is told of. An editor approves the workshop's photos, and so needs the names
-- of those who may have added one.
create function sync.people_for(asker text) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select coalesce(jsonb_agg(
      jsonb_build_object('id', id, 'name', coalesce(name, email), 'role', role) order by id), '[]')
    from private.people left join public.admins on user_id = id
    where id = auth.uid() or asker in ('owner', 'sales')
      or (asker = 'editor' and coalesce(role, 'photos') = 'photos')
  );
end $$;

-- Devices pull every few seconds, so this writes at most once a minute. It waits for no lock, and a
-- database that cannot be written to can still be pulled from.
create function sync.note_synced() returns void
language plpgsql set search_path = '' as $$
begin
  update private.people set last_synced_at = now()
  where id = (
    select id from private.people
    where id = auth.uid() and (last_synced_at > now() - interval '1 minute') is not true
    for no key update skip locked
  );
exception when others then
  null;
end $$;

-- Who deleted the row that a conflict is about, or last changed its field. Null for any other conflict.
create function sync.author_of_conflict(conflict jsonb) returns text
language plpgsql stable set search_path = '' as $$
declare
  field text := conflict ->> 'field';
begin
  return (
    select sync.author(changed_by) from (
      select version, changed_by, data, lag(data -> field) over (order by version) as earlier
      from sync.log
      where table_name = conflict ->> 'table' and row_id = (conflict ->> 'id')::uuid
    ) entry
    where case when conflict ? 'deleted' then data is null
      else data -> field is distinct from earlier end
    order by version desc
    limit 1
  );
end $$;

-- Adds to a conflict who made the other change. Adds to a refusal the caller's role, so that the
-- device knows to send the change again once the role is another.
create function sync.explain_outcome(outcome jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  return outcome || case outcome ->> 'status'
    when 'refused' then jsonb_build_object('role', public.staff_role())
    when 'conflict' then jsonb_build_object('conflicts', (
      select jsonb_agg(
        value || jsonb_strip_nulls(jsonb_build_object('by', sync.author_of_conflict(value)))
        order by ordinality)
      from jsonb_array_elements(outcome -> 'conflicts') with ordinality
    ))
    else '{}' end;
end $$;

revoke all on function
  sync.people_for, sync.note_synced, sync.author_of_conflict, sync.explain_outcome
from public;
grant execute on function sync.explain_outcome to authenticated;
