-- Who may write: the accounts listed in `admins`, and nobody else.

-- Helpers that the API must not expose.
create schema private;

create table public.admins (
  user_id uuid primary key references auth.users on delete cascade,
  created_at timestamptz not null default now()
);

-- Older projects grant everything on a new table and newer ones nothing: revoke, then grant.
alter table public.admins enable row level security;
revoke all on public.admins from anon, authenticated, service_role;
grant select, insert, delete on public.admins to service_role;

create function public.is_admin() returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (select from public.admins where user_id = auth.uid())
$$;

revoke all on function public.is_admin from public, anon;
grant execute on function public.is_admin to authenticated;
