-- An approval covers only what the approver saw. It can wait on a device for days, during which the
-- workshop is free to change the draft.

-- Whether a row by this author needs an approver's eye. That includes someone who has been removed.
create function private.needs_approval(author uuid) returns boolean
language sql stable set search_path = '' as $$
  select author is not null
    and not exists (select from public.admins where user_id = author and role in ('owner', 'editor'))
$$;

-- Refuses to publish a draft, or to give it a time, if the workshop's work in it is not as the device
-- showed it. `base` has the row, and `shown` the rows that belong to it. The fields that the
-- operation writes are left to the check for conflicts.
create function sync.require_seen(operation jsonb) returns void
language plpgsql stable security definer set search_path = '' as $$
declare
  unread constant text[] := '{created_at, position, added_by, is_draft, publish_at}';
  of_table text := operation ->> 'table';
  sent jsonb := operation -> 'values';
  stored jsonb;
  base jsonb;
  link record;
  is_unseen boolean;
begin
  if (sent -> 'is_draft' = 'false' or sent ->> 'publish_at' is not null) is not true
    or of_table <> all (sync.workshop_tables()) or not sync.may_write(of_table)
  then
    return;
  end if;
  stored := sync.last_data(of_table, (operation ->> 'id')::uuid);
  if stored -> 'is_draft' is distinct from 'true' then
    return;
  end if;

  base := sync.as_row(to_regclass('public.' || quote_ident(of_table)), coalesce(operation -> 'base', '{}'));
  is_unseen := private.needs_approval((stored ->> 'added_by')::uuid) and exists (
    select from jsonb_object_keys((operation -> 'base') - unread) as field
    where not sent ? field and stored -> field <> base -> field);

  -- A part with no author of its own is its project's. A held photo still waits by itself.
  for link in select * from sync.links() where parent = of_table and is_required and operation ? 'shown' loop
    exit when is_unseen;
    execute format(
      $query$ select exists (
        select from public.%I t, to_jsonb(t) as part
        where t.%I = ($1 ->> 'id')::uuid and part -> 'is_draft' is distinct from 'true'
          and private.needs_approval((($1 || part) ->> 'added_by')::uuid)
          and not $2 @> jsonb_build_array(part - $3)) $query$,
      link.child, link.link_column)
    into is_unseen using stored, operation -> 'shown', unread;
  end loop;

  if is_unseen then
    raise 'This was changed after you saw it, so it was not approved. Discard this approval, then look at it again in Content Review.';
  end if;
end $$;

revoke all on function private.needs_approval, sync.require_seen from public;
grant execute on function sync.require_seen to authenticated;
