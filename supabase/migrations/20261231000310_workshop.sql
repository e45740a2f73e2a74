-- The role `photos` writes single rows and no whole table: its own gallery photos, and its own
-- projects while they are drafts.

alter table public.site_settings add column are_workshop_photos_held boolean not null default false;
call sync.rewrite_rows('site_settings', $$ '{"are_workshop_photos_held": false}' || data $$);

-- The tables in which `photos` may have rows of its own.
create function sync.workshop_tables() returns text[]
language sql immutable set search_path = '' as $$
  select array[
    'maintenance_gallery', 'page_gallery', 'product_gallery', 'project_gallery', 'project_subjects', 'projects']
$$;

-- Whether the caller may write this row. A project that has been given a time has been approved.
create function sync.may_change(of_table text, data jsonb) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  if sync.may_write(of_table) then
    return true;
  elsif (public.staff_role() = 'photos' and of_table = any (sync.workshop_tables())) is not true then
    return false;
  elsif of_table = 'project_subjects' then
    return sync.may_change('projects', sync.last_data('projects', (data ->> 'project_id')::uuid));
  end if;
  return (data ->> 'added_by' = auth.uid()::text
    and (of_table <> 'projects' or (data -> 'is_draft' = 'true' and data ->> 'publish_at' is null))) is true;
end $$;

-- A row that comes back from Trash is still its first author's. The secret key is left to set the
-- column, as a restore must.
create function private.keep_added_by() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  former jsonb;
begin
  if auth.uid() is not null then
    former := coalesce(to_jsonb(old), sync.last_data(tg_table_name::text collate "default", new.id));
    new.added_by := case when former is null then auth.uid() else (former ->> 'added_by')::uuid end;
  end if;
  return new;
end $$;

-- Makes a photo wait for approval, if the owner has asked for that. Moving one to another gallery
-- counts as a change, or a photo could be published by way of a draft project.
create function private.hold_photo() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.is_draft or public.staff_role() is distinct from 'photos' then
    return new;
  elsif old.is_draft then
    raise insufficient_privilege using message = 'This account’s role may not approve a photo';
  end if;
  new.is_draft := (
    tg_op = 'INSERT' and sync.last_data(tg_table_name::text collate "default", new.id) -> 'is_draft' = 'true'
    or (select are_workshop_photos_held from public.site_settings)
      and to_jsonb(new) - 'position' is distinct from to_jsonb(old) - 'position'
      and not exists (
        select from public.projects
        where id = (to_jsonb(new) ->> 'project_id')::uuid and is_draft and publish_at is null)
  ) is true;
  return new;
end $$;

-- A foreign key deletes or unlinks rows with no regard for row security.
create function private.spare_others_rows() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  link record;
  has_others boolean;
begin
  if public.staff_role() = 'photos' then
    for link in select * from sync.links() where parent = tg_table_name::text collate "default" loop
      execute format(
        'select exists (select from public.%1$I t where %2$I = $1 and not sync.may_change(%1$L, to_jsonb(t)))',
        link.child, link.link_column)
      into has_others using old.id;
      if has_others then
        raise insufficient_privilege using message = 'Someone else has added to this project';
      end if;
    end loop;
  end if;
  return old;
end $$;
create trigger spare_others_rows before delete on public.projects
for each row execute function private.spare_others_rows();

do $$
declare
  of_table text;
begin
  foreach of_table in array sync.workshop_tables() loop
    execute format(
      'create policy "The workshop writes its own" on public.%1$I to authenticated
       using ((select public.staff_role()) = ''photos'' and sync.may_change(%1$L, to_jsonb(%1$I)))', of_table);
    continue when of_table = 'project_subjects';

    -- It has no foreign key, since it outlives the account and travels in backups.
    execute format('alter table public.%I add column added_by uuid', of_table);
    call sync.rewrite_rows(of_table, $row$ '{"added_by": null}' || data $row$);
    execute format(
      'create trigger added_by before insert or update on public.%I
       for each row execute function private.keep_added_by()', of_table);
    continue when of_table = 'projects';

    execute format('alter table public.%I add column is_draft boolean not null default false', of_table);
    execute format(
      'create trigger hold_photo before insert or update on public.%I
       for each row execute function private.hold_photo()', of_table);
    call sync.rewrite_rows(of_table, $row$ '{"is_draft": false}' || data $row$);
  end loop;
end $$;

alter policy "Visitors read what is published" on public.maintenance_gallery
using (not is_draft and category_id in (select id from public.maintenance_categories where not is_draft));
alter policy "Visitors read what is published" on public.page_gallery using (not is_draft);
alter policy "Visitors read what is published" on public.product_gallery
using (not is_draft and category_id in (select id from public.product_categories where not is_draft));
alter policy "Visitors read what is published" on public.project_gallery
using (not is_draft and project_id in (select id from public.projects where not is_draft));

revoke all on function
  sync.workshop_tables, sync.may_change, private.keep_added_by, private.hold_photo, private.spare_others_rows
from public;
grant execute on function sync.workshop_tables, sync.may_change to authenticated;
