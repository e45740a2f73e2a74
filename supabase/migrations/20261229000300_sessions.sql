-- A token stops working when its session ends.

-- Logging out, or a new password, deletes a session's row, but its token stays valid for up to an
-- hour. Every policy and function asks `is_admin`, so the row is looked for here.
--
-- An ended session is an error, not `false`: a device clears its content when told that its account
-- is not an administrator, and row security would answer a write with "no rows". The API sends
-- PT401 as HTTP 401. Storage knows only `insufficient_privilege`, and sends any other code as a
-- 500.
--
-- Auth puts a session id in every token. A token without one can only have been made with the
-- project's signing key, and is accepted.
create or replace function public.is_admin() returns boolean
language plpgsql stable security definer set search_path = '' as $$
declare
  session_id uuid := auth.jwt() ->> 'session_id';
  is_storage boolean := current_setting('storage.operation', true) <> '';
begin
  if not exists (select from public.admins where user_id = auth.uid()) then
    return false;
  end if;
  if session_id is not null and not exists (select from auth.sessions where id = session_id) then
    raise 'This session has ended. Sign in again.'
      using errcode = case when is_storage then 'insufficient_privilege' else 'PT401' end;
  end if;
  return true;
end $$;
