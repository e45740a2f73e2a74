-- Accepting an invitation. Auth sets the password, outside any transaction of ours. So the `staff`
-- function first claims the address, then calls Auth, and only then spends the invitation.

-- While an address is claimed, nobody else can accept for it or add it to the staff. A claim that is
-- never ended lapses, well after Auth's own limit of ten seconds on a request.
create table private.invitation_claims (
  id uuid primary key default gen_random_uuid(),
  email text not null unique,
  lapses_at timestamptz not null default now() + interval '1 minute'
);
alter table private.invitation_claims enable row level security;

create function private.before_joining() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  address text := (select lower(email) from auth.users where id = new.user_id);
begin
  perform sync.take_turn();
  -- Otherwise the link's holder could be about to set the password of a member of staff.
  if exists (select from private.invitation_claims where email = address and lapses_at > now()) then
    raise 'An invitation to % is being accepted just now. Try again in a minute.', address;
  end if;
  delete from private.invitations where email = address and not is_used;
  return new;
end $$;
create trigger end_invitations before insert on public.admins
for each row execute function private.before_joining();

-- A former owner's invitations expire, and stay listed so that another owner can send them again.
create function private.after_leaving_role() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'DELETE' then
    delete from private.invitations where email in (
      select lower(email) from auth.users where id = old.user_id
      union select lower(email) from private.people where id = old.user_id);
  end if;
  if tg_op = 'DELETE' or new.role <> 'owner' then
    update private.invitations set expires_at = now() where invited_by = old.user_id and expires_at > now();
  end if;
  return null;
end $$;
create trigger expire_invitations after update or delete on public.admins
for each row execute function private.after_leaving_role();

create function private.invitation_state(of_hash text) returns jsonb
language sql stable set search_path = '' as $$
  select coalesce((
    select case
      when is_used then jsonb_build_object('state', 'used', 'email', email)
      -- A member of staff may have changed their address to this one.
      when private.is_staff(email) then null
      when expires_at <= now() then '{"state": "expired"}'
      else jsonb_build_object(
        'state', 'open', 'email', email, 'role', role, 'language', language,
        'name', (select name from private.people join auth.users using (id)
          where lower(users.email) = invitations.email limit 1))
    end
    from private.invitations where token_hash = of_hash
  ), '{"state": "unknown"}')
$$;

-- Takes { tokenHash, network, missesPerHour }. Only wrong tokens are counted, but a network that is over
-- the limit gets no answer for any token.
create function public.read_invitation(request jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  misses text := 'invitation ' || (request ->> 'network');
  per_hour integer := request -> 'missesPerHour';
  answer jsonb := private.invitation_state(request ->> 'tokenHash');
begin
  if per_hour <= (
    select count(*) from private.recent_uses where counter = misses and used_at > now() - interval '1 hour'
  ) then
    return '{"state": "too-many"}';
  end if;
  if answer ->> 'state' = 'unknown' then
    if not private.use_allowance(misses, per_hour) then
      return '{"state": "too-many"}';
    end if;
  end if;
  return answer;
end $$;

-- Takes { tokenHash }. `accountId` is null if the address has no account yet.
create function public.claim_invitation(request jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  answer jsonb;
  claim uuid;
begin
  perform sync.take_turn();
  answer := private.invitation_state(request ->> 'tokenHash');
  if answer ->> 'state' <> 'open' then
    return answer;
  end if;
  delete from private.invitation_claims where lapses_at <= now();
  insert into private.invitation_claims (email) values (answer ->> 'email')
  on conflict do nothing returning id into claim;
  if claim is null then
    return '{"state": "busy"}';
  end if;
  return jsonb_build_object('state', 'claimed', 'claim', claim, 'email', answer -> 'email',
    'accountId', (select id from auth.users where lower(email) = answer ->> 'email' limit 1));
end $$;

-- Takes { tokenHash, claim, accountId, name }. If the invitation has ended meanwhile, the claim is kept,
-- so that the function can undo the password.
create function public.spend_invitation(request jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  account uuid := request ->> 'accountId';
  answer jsonb;
begin
  perform sync.take_turn();
  delete from private.invitation_claims where lapses_at <= now();
  if not exists (select from private.invitation_claims where id = (request ->> 'claim')::uuid) then
    return '{"state": "busy"}';
  end if;
  answer := private.invitation_state(request ->> 'tokenHash');
  if answer ->> 'state' <> 'open' then
    return answer;
  end if;
  delete from private.invitation_claims where id = (request ->> 'claim')::uuid;
  update private.invitations set is_used = true where token_hash = request ->> 'tokenHash';
  insert into public.admins (user_id, role) values (account, answer ->> 'role');
  update private.people set name = request ->> 'name' where id = account and request ->> 'name' <> '';
  return jsonb_build_object('state', 'accepted', 'email', answer -> 'email');
end $$;

-- Takes { claim }.
create function public.release_invitation(request jsonb) returns void
language sql security definer set search_path = '' as $$
  delete from private.invitation_claims where id = (request ->> 'claim')::uuid
$$;

revoke all on function
  private.before_joining, private.after_leaving_role, private.invitation_state, public.read_invitation,
  public.claim_invitation, public.spend_invitation, public.release_invitation
from public, anon, authenticated, service_role;
grant execute on function
  public.read_invitation, public.claim_invitation, public.spend_invitation, public.release_invitation
to service_role;
