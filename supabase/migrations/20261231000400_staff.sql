-- What an owner does on the Staff screen, and the rule that there is always an owner.

-- This covers every route, including the deletion of an account. Changes to `admins` take turns
-- (`sync_turn`), so the second of two owners who demote each other sees the first's change. Under
-- `repeatable read` it would not, and then locking the remaining owner's row fails instead.
create function private.keep_an_owner() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform from public.admins where role = 'owner' limit 1 for share;
  if not found then
    raise 'The last owner cannot be removed or given another role. Make someone else an owner first.'
      using errcode = 'check_violation', hint = 'last-owner';
  end if;
  return null;
end $$;
create trigger keep_an_owner after update or delete on public.admins
for each row when (old.role = 'owner') execute function private.keep_an_owner();
create trigger keep_an_owner_on_truncate after truncate on public.admins
for each statement execute function private.keep_an_owner();

-- One for each address, so that inviting again ends the earlier link.
create table private.invitations (
  id uuid primary key default gen_random_uuid(),
  email text not null unique check (email = lower(email) and length(email) <= 254),
  role text not null check (role in ('owner', 'sales', 'editor', 'photos')),
  language text not null check (language in ('en', 'ar')),
  token_hash text not null unique check (length(token_hash) = 64),
  invited_by uuid not null,
  expires_at timestamptz not null,
  is_mailed boolean not null default false,
  is_used boolean not null default false
);
alter table private.invitations enable row level security;

-- Takes its turn first, since the caller may be demoted while waiting for it.
create function private.act_as_owner() returns void
language plpgsql set search_path = '' as $$
begin
  perform sync.take_turn();
  if public.staff_role() is distinct from 'owner' then
    raise insufficient_privilege using message = 'Only an owner may manage staff';
  end if;
end $$;

create function private.is_staff(address text) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.admins join auth.users on id = user_id where lower(email) = address)
$$;

create function private.listed(invitation private.invitations) returns json
language sql stable set search_path = '' as $$
  select json_build_object(
    'id', invitation.id, 'email', invitation.email, 'role', invitation.role,
    'language', invitation.language, 'expiresAt', invitation.expires_at,
    'isExpired', invitation.expires_at <= now(), 'isMailed', invitation.is_mailed)
$$;

create function private.staff_list() returns json
language sql stable set search_path = '' as $$
  select json_build_object(
    'staff', array(
      select json_build_object(
        'id', user_id, 'email', users.email, 'name', people.name, 'role', admins.role,
        'lastSyncedAt', people.last_synced_at)
      from public.admins join auth.users on users.id = user_id
      left join private.people on people.id = user_id
      order by admins.created_at, users.email),
    'invitations', array(
      select private.listed(invitations) from private.invitations where not is_used
      order by expires_at desc, email))
$$;

create function public.list_staff() returns json
language plpgsql security definer set search_path = '' as $$
begin
  perform private.act_as_owner();
  return private.staff_list();
end $$;

-- Takes { id, role?, name? }. An empty name removes the name.
create function public.change_staff(request jsonb) returns json
language plpgsql security definer set search_path = '' as $$
declare
  person uuid := request ->> 'id';
begin
  perform private.act_as_owner();
  if not exists (select from public.admins where user_id = person) then
    raise 'This person is not on the staff' using hint = 'not-staff';
  end if;
  update public.admins set role = request ->> 'role' where user_id = person and role <> request ->> 'role';
  update private.people set name = nullif(request ->> 'name', '') where id = person and request ? 'name';
  return private.staff_list();
end $$;

-- Takes { id }. The account is kept, so that its devices can send their work if it is added back.
create function public.remove_staff(request jsonb) returns json
language plpgsql security definer set search_path = '' as $$
begin
  perform private.act_as_owner();
  delete from public.admins where user_id = (request ->> 'id')::uuid;
  return private.staff_list();
end $$;

-- Takes { email, role, language, tokenHash, days }.
create function public.create_invitation(request jsonb) returns json
language plpgsql security definer set search_path = '' as $$
declare
  address text := lower(request ->> 'email');
  created private.invitations;
begin
  perform private.act_as_owner();
  if private.is_staff(address) then
    raise 'This person is already on the staff' using hint = 'already-staff';
  end if;
  delete from private.invitations where email = address;
  insert into private.invitations (email, role, language, token_hash, invited_by, expires_at)
  values (address, request ->> 'role', request ->> 'language', request ->> 'tokenHash', auth.uid(),
    now() + make_interval(days => (request -> 'days')::integer))
  returning * into created;
  return private.listed(created);
end $$;

-- Takes { id }.
create function public.mark_invitation_mailed(request jsonb) returns void
language plpgsql security definer set search_path = '' as $$
begin
  update private.invitations set is_mailed = true where id = (request ->> 'id')::uuid;
end $$;

-- Takes { id }.
create function public.withdraw_invitation(request jsonb) returns json
language plpgsql security definer set search_path = '' as $$
begin
  perform private.act_as_owner();
  delete from private.invitations where id = (request ->> 'id')::uuid and not is_used;
  return private.staff_list();
end $$;

revoke all on function
  private.keep_an_owner, private.act_as_owner, private.is_staff, private.listed, private.staff_list,
  public.list_staff, public.change_staff, public.remove_staff, public.create_invitation,
  public.mark_invitation_mailed, public.withdraw_invitation
from public, anon, authenticated, service_role;
grant execute on function
  public.list_staff, public.change_staff, public.remove_staff, public.create_invitation,
  public.withdraw_invitation
to authenticated;
grant execute on function public.mark_invitation_mailed to service_role;
