-- The role `photos` writes single rows and no whole table: its own gallery photos, and its own
-- projects while they are drafts.

alter table public.site_settings add column are_workshop_photos_held boolean not null default false;
call sync.rewrite_rows('site_settings', $$ '{"are_workshop_photos_held": false}' || data $$);

-- The tables in which `photos` may have rows of its own.
create function sync.workshop_tables() returns text[]
language plpgsql stable security definer set search_path = '' as $$
begin
  return array(select name from private.areas where kind = 'table' and for_photos = 'add');
end $$;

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

-- Lets `photos` write the rows of a table that `sync.may_change` says are its own.
create procedure private.open_to_workshop(of_table text)
language plpgsql set search_path = '' as $$
begin
  insert into private.areas values ('table', of_table, 'website', 'add')
  on conflict (kind, name) do update set for_photos = 'add';
  execute format(
    'create policy "The workshop writes its own" on public.%1$I to authenticated
     using ((select public.staff_role()) = ''photos'' and sync.may_change(%1$L, to_jsonb(%1$I)))', of_table);
end $$;

-- The column has no foreign key, since it outlives the account and travels in backups.
create procedure private.record_added_by(of_table text)
language plpgsql set search_path = '' as $$
begin
  execute format('alter table public.%I add column added_by uuid', of_table);
  call sync.rewrite_rows(of_table, $row$ '{"added_by": null}' || data $row$);
  execute format(
    'create trigger added_by before insert or update on public.%I
     for each row execute function private.keep_added_by()', of_table);
end $$;

-- Gives a registered table of photos `added_by` and `is_draft`. The role `photos` may then add to it
-- and to its bucket, and read the tables that it links to.
create procedure private.register_gallery(of_table text, bucket text)
language plpgsql set search_path = '' as $$
declare
  published constant text := 'Visitors read what is published';
begin
  call private.open_to_workshop(of_table);
  call private.record_added_by(of_table);
  insert into private.areas
  select 'table', parent, 'website', 'read' from sync.links() where child = of_table
  union select 'bucket', bucket, 'website', 'add'
  on conflict do nothing;

  execute format('alter table public.%I add column is_draft boolean not null default false', of_table);
  call sync.rewrite_rows(of_table, $row$ '{"is_draft": false}' || data $row$);
  execute format(
    'create trigger hold_photo before insert or update on public.%I
     for each row execute function private.hold_photo()', of_table);
  execute format('alter policy %I on public.%I using (not is_draft and (%s))', published, of_table, (
    select qual from pg_policies where schemaname = 'public' and tablename = of_table and policyname = published));
end $$;

call private.open_to_workshop('projects');
call private.record_added_by('projects');
call private.open_to_workshop('project_subjects');
call private.register_gallery('maintenance_gallery', 'product-gallery');
call private.register_gallery('page_gallery', 'pages');
call private.register_gallery('product_gallery', 'product-gallery');
call private.register_gallery('project_gallery', 'projects');

revoke all on routine
  sync.workshop_tables, sync.may_change, private.keep_added_by, private.hold_photo, private.spare_others_rows,
  private.open_to_workshop, private.record_added_by, private.register_gallery
from public;
grant execute on function sync.workshop_tables, sync.may_change to authenticated;
