-- Roles. Each table and bucket belongs to an area, and a role reads or writes whole areas.
-- `shared/src/content/roles.ts` tells the app the same, so that it can hide what would be refused.

alter table public.admins
  add column role text not null default 'owner' check (role in ('owner', 'sales', 'editor', 'photos'));
grant update (role) on public.admins to service_role;

-- Everyone who has ever been in `admins`. A row outlives its account, so that History keeps the name.
create table private.people (
  id uuid primary key,
  email text,
  name text check (length(name) <= 100),
  last_synced_at timestamptz
);
alter table private.people enable row level security;
insert into private.people (id, email)
select id, email from auth.users
where id in (select user_id from public.admins union select changed_by from sync.log);

create function private.remember_person() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into private.people (id, email) select id, email from auth.users where id = new.user_id
  on conflict (id) do update set email = excluded.email;
  return null;
end $$;
create trigger remember_person after insert on public.admins
for each row execute function private.remember_person();

-- The caller's role, or null. It asks `is_admin`, which refuses a session that has ended.
create function public.staff_role() returns text
language plpgsql stable security definer set search_path = '' as $$
begin
  return (select role from public.admins where user_id = auth.uid() and public.is_admin());
end $$;

-- What is not listed here is in the area `website` if it is public, and otherwise for owners alone.
create table private.areas (
  kind text check (kind in ('table', 'bucket')),
  name text,
  area text not null check (area in ('website', 'review', 'business', 'customers', 'terms')),
  -- What the role `photos` may do with it, whatever its area. To add is also to read.
  for_photos text check (for_photos in ('read', 'add')),
  primary key (kind, name)
);
alter table private.areas enable row level security;
insert into private.areas (kind, name, area) values
  ('table', 'content_suggestions', 'review'), ('table', 'review_dismissals', 'review'),
  ('table', 'contact_info', 'business'), ('table', 'site_settings', 'business'), ('bucket', 'logos', 'business'),
  ('table', 'contact_form_submissions', 'customers'), ('bucket', 'enquiries', 'customers');

-- What the caller may do with a table or a bucket: 'write', 'add', 'read' or 'nothing'.
create function private.right_to(of_kind text, of_name text) returns text
language plpgsql stable set search_path = '' as $$
declare
  caller text := public.staff_role();
  listed private.areas;
begin
  if caller is null or caller = 'owner' then
    return case when caller is null then 'nothing' else 'write' end;
  end if;
  select * into listed from private.areas where kind = of_kind and name = of_name;
  if not found and (case of_kind
    when 'table' then has_table_privilege('anon', to_regclass('public.' || quote_ident(of_name)), 'select')
    else (select public from storage.buckets where id = of_name) end)
  then
    listed.area := 'website';
  end if;
  return case
    when (caller, listed.area) in (('editor', 'website'), ('editor', 'review'), ('sales', 'customers'))
      then 'write'
    when listed.area = 'business' or (caller, listed.area) in (('sales', 'website'), ('sales', 'terms'))
      then 'read'
    when caller = 'photos' and listed.for_photos is not null then listed.for_photos
    else 'nothing' end;
end $$;

create function sync.may_read(of_table text) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return private.right_to('table', of_table) <> 'nothing';
end $$;

-- Whether the caller may write every row. For the rows of `photos`, see `sync.may_change`.
create function sync.may_write(of_table text) returns boolean
language plpgsql stable security definer set search_path = '' as $$
begin
  return private.right_to('table', of_table) = 'write';
end $$;

-- The buckets in which the caller may 'read', 'add' or 'write' files.
create function sync.buckets_to(action text) returns setof text
language sql stable security definer set search_path = '' as $$
  select id from storage.buckets, private.right_to('bucket', id) as held
  where held in ('write', action) or (held, action) = ('add', 'read')
$$;

create procedure private.secure_table(of_table text)
language plpgsql set search_path = '' as $$
begin
  execute format('drop policy "Administrators edit" on public.%I', of_table);
  execute format(
    'create policy "Staff read" on public.%1$I for select to authenticated
     using ((select sync.may_read(%1$L)))', of_table);
  execute format(
    'create policy "Staff write" on public.%1$I to authenticated
     using ((select sync.may_write(%1$L)))', of_table);
end $$;

do $$
declare
  of_table text;
begin
  for of_table in select private.content_tables() loop
    call private.secure_table(of_table);
  end loop;
end $$;

-- Gives a new table the change log, row security and grants.
alter procedure private.register_content rename to register_without_roles;
create procedure private.register_content(
  table_name text,
  audience text default 'visitors',
  parent_table text default null,
  parent_column text default null,
  area text default null
) language plpgsql set search_path = '' as $$
begin
  call private.register_without_roles(table_name, audience, parent_table, parent_column);
  call private.secure_table(table_name);
  if area is not null then
    insert into private.areas values ('table', table_name, area);
  end if;
end $$;

drop policy "Administrators manage files" on storage.objects;
create policy "Staff read files" on storage.objects for select to authenticated
using (bucket_id in (select sync.buckets_to('read')));
create policy "Staff add files" on storage.objects for insert to authenticated
with check (bucket_id in (select sync.buckets_to('add')));
create policy "Staff manage files" on storage.objects to authenticated
using (bucket_id in (select sync.buckets_to('write')));

-- These two read the log on a push's behalf, so they must give no more than the caller may read.
create or replace function sync.last_data(of_table text, of_id uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  return (
    select data from sync.log
    where table_name = of_table and row_id = of_id and data is not null and sync.may_read(of_table)
    order by version desc
    limit 1);
end $$;

create or replace function sync.deleted_page(name text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select data from sync.log
  where table_name = 'pages' and data ->> 'page_name' = name and (select sync.may_read('pages'))
    and not exists (select from public.pages where page_name = name)
  order by version desc
  limit 1
$$;

revoke all on routine
  private.remember_person, private.right_to, private.secure_table, private.register_content,
  public.staff_role, sync.may_read, sync.may_write, sync.buckets_to
from public, anon, authenticated, service_role;
grant execute on function public.staff_role, sync.may_read, sync.may_write, sync.buckets_to
to authenticated;
