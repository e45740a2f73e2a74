-- What the `quotation` function does for whoever holds a quotation's link.

-- The acceptances of which the company has not yet been told. It has no foreign key, since a restore
-- deletes each quotation and inserts it again.
create table private.untold_acceptances (
  quotation_id uuid primary key,
  accepted_at timestamptz not null default now()
);
alter table private.untold_acceptances enable row level security;

-- Takes { token, network, missesPerHour }. A draft is as unknown as a wrong token.
--
-- Many phones share one network address, so a stranger's misses must not keep a customer out. A right
-- token is therefore refused only after too many misses that began with its own first eight digits.
-- Any guess that could succeed is among those, and only the link's holder knows the digits.
create function public.read_quotation(request jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  wanted text := request ->> 'token';
  misses text := 'quotation ' || (request ->> 'network');
  near_misses text := misses || ' ' || md5(left(wanted, 8));
  per_hour integer := request -> 'missesPerHour';
  quotation public.quotations;
begin
  if private.is_spent(near_misses, per_hour) then
    return '{"state": "too-many"}';
  end if;
  select * into quotation from public.quotations where token = wanted and sent_at is not null;
  if found then
    return jsonb_build_object('state', private.quotation_state(quotation), 'quotation', quotation);
  end if;

  if exists (select from public.quotations where left(token, 8) = left(wanted, 8) and sent_at is not null) then
    perform private.use_allowance(near_misses, per_hour);
  end if;
  -- Checking first keeps a flood of guesses from taking the writers' lock.
  if private.is_spent(misses, per_hour) then
    return '{"state": "too-many"}';
  end if;
  return jsonb_build_object(
    'state', case when private.use_allowance(misses, per_hour) then 'unknown' else 'too-many' end);
end $$;

create function private.is_spent(of_counter text, per_hour integer) returns boolean
language sql stable set search_path = '' as $$
  select count(*) >= per_hour from private.recent_uses
  where counter = of_counter and used_at > now() - interval '1 hour'
$$;

-- Takes { token, answer, name, note }, and answers as `read_quotation` does. `isRecorded` is true for
-- the one call whose answer was stored.
create function public.answer_quotation(request jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  quotation public.quotations;
  is_open boolean;
begin
  -- Every writer takes this lock, so another answer, a withdrawal or a newer revision is either
  -- seen below, or waits until this answer is stored.
  perform sync.take_turn();
  select * into quotation from public.quotations where token = request ->> 'token' and sent_at is not null;
  if not found then
    return '{"state": "unknown"}';
  end if;
  is_open := private.quotation_state(quotation) = 'sent';
  if is_open then
    update public.quotations
    set answer = request ->> 'answer', answered_at = now(),
      answered_by = request ->> 'name', answer_note = request ->> 'note'
    where id = quotation.id returning * into quotation;
    delete from private.untold_acceptances where accepted_at < now() - interval '7 days';
    insert into private.untold_acceptances (quotation_id) select quotation.id where quotation.answer = 'accepted'
    on conflict do nothing;
  end if;
  return jsonb_build_object(
    'state', private.quotation_state(quotation), 'quotation', quotation, 'isRecorded', is_open);
end $$;

-- The untold acceptances of the past week that are to be mailed now, each with its assignee's address.
-- Given { id }, it is that one. Otherwise it is a few to try again, after the same waits as
-- `mails_to_retry`.
create function public.acceptances_to_tell(request jsonb) returns json
language sql stable security definer set search_path = '' as $$
  select to_json(array(
    select json_build_object('quotation', quotation, 'assignee', (
      select users.email from public.contact_form_submissions enquiry
      join public.admins on user_id = assignee_id and admins.role in ('owner', 'sales')
      join auth.users on users.id = user_id
      where enquiry.id = quotation.enquiry_id))
    from private.untold_acceptances
    join public.quotations quotation on quotation.id = quotation_id and answer = 'accepted'
    left join private.mail_tries on record_id = quotation_id and mail = 'acceptance'
    where case when request ? 'id' then quotation_id = (request ->> 'id')::uuid
      else accepted_at > now() - interval '7 days' and coalesce(tried_at, accepted_at)
        < now() - least(greatest(tried_at - accepted_at, '5 minutes'), '1 hour') end
    order by accepted_at
    limit 5
  ))
$$;

-- Takes { id }.
create function public.mark_acceptance_told(request jsonb) returns void
language sql security definer set search_path = '' as $$
  delete from private.untold_acceptances where quotation_id = (request ->> 'id')::uuid
$$;

revoke all on function
  private.is_spent, public.read_quotation, public.answer_quotation, public.acceptances_to_tell,
  public.mark_acceptance_told
from public, anon, authenticated, service_role;
grant execute on function
  public.read_quotation, public.answer_quotation, public.acceptances_to_tell, public.mark_acceptance_told
to service_role;
