-- "Delete for good", for a row in Trash.

-- Takes { table, id, version } of an entry of `list_trash`. Removes the history of that row and of
-- the rows that cannot come back without it, and releases their files to the sweep. Each row's
-- deletion stays in the log, for the devices that have not pulled it yet.
create function public.delete_for_good(request jsonb, protocol integer default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  deletion sync.log;
  deletions bigint[];
  versions bigint[];
begin
  perform sync.require_protocol(protocol);
  perform sync.take_turn();
  -- Asked after the wait, during which the caller's role may have changed.
  if not sync.may_write(request ->> 'table') then
    raise insufficient_privilege using message = 'This account’s role may not delete this for good';
  end if;
  select * into deletion from sync.log
  where table_name = request ->> 'table' and row_id = (request ->> 'id')::uuid and is_latest;
  if not found then
    return;
  elsif deletion.data is not null or deletion.version is distinct from (request ->> 'version')::bigint then
    raise 'It has been restored meanwhile, so it was not deleted.';
  end if;

  deletions := array(
    with recursive taken (version, row_id) as (
      select deletion.version, deletion.row_id
      union
      select entry.version, entry.row_id from taken
      join sync.log entry on entry.taken_by = taken.row_id and entry.is_latest and entry.data is null
    )
    select version from taken
    -- Also the children that were deleted before it, such as photos.
    union
    select child.version from sync.links() link
    join sync.log child on child.table_name = link.child and child.is_latest and child.data is null
    where link.parent = deletion.table_name and link.is_required
      and sync.last_data(child.table_name, child.row_id) ->> link.link_column = deletion.row_id::text);
  versions := array(
    select earlier.version from sync.log latest join sync.log earlier using (table_name, row_id)
    where latest.version = any (deletions) and not earlier.is_latest);

  insert into private.released_files
  select private.storage_addresses(data) from sync.log where version = any (versions)
  on conflict do nothing;
  -- The entry that `site_version` reads must stay, so its data is cleared instead.
  delete from sync.log
  where version = any (versions) and version <> (select (public.site_version() ->> 'version')::bigint);
  update sync.log set data = null where version = any (versions);
  delete from public.content_suggestions where subject_id = deletion.row_id;
end $$;

revoke all on function public.delete_for_good from public, anon, service_role;
grant execute on function public.delete_for_good to authenticated;
