-- The morning's mail to each person who has follow-ups due.

-- Each person's latest reminder.
create table private.reminders (
  person_id uuid primary key,
  day date not null,
  tried_at timestamptz not null default now(),
  is_settled boolean not null default false
);
alter table private.reminders enable row level security;

-- Who is to be reminded of what now, from 07:00 in Bahrain until the day ends. An enquiry that has no
-- assignee who may read it goes to every owner. A try that failed or is still going holds for 15 minutes.
create function private.reminders_due() returns table (person uuid, enquiry_id uuid)
language sql stable set search_path = '' as $$
  select recipient.user_id, enquiry.id
  from public.contact_form_submissions enquiry
  left join public.admins assignee
    on assignee.user_id = enquiry.assignee_id and assignee.role in ('owner', 'sales')
  join public.admins recipient
    on coalesce(recipient.user_id = assignee.user_id, recipient.role = 'owner')
  where sync.day_in_bahrain(now() - interval '7 hours') = sync.day_in_bahrain(now())
    and enquiry.follow_up_on <= sync.day_in_bahrain(now())
    and enquiry.status not in ('won', 'lost', 'spam')
    and not exists (
      select from private.reminders
      where person_id = recipient.user_id and day = sync.day_in_bahrain(now())
        and (is_settled or tried_at > now() - interval '15 minutes'))
$$;

-- Returns a few people's reminders, which no other call then gets. Each lists at most 20 follow-ups,
-- the latest first, so that old ones that nobody closes cannot hide today's.
create function public.claim_reminders() returns json
language plpgsql security definer set search_path = '' as $$
declare
  claimed json;
begin
  perform sync.take_turn();
  with due as (
    select person, enquiry.id, reference, name, subject, follow_up_on,
      row_number() over (partition by person order by follow_up_on desc, enquiry.id) as place
    from private.reminders_due() join public.contact_form_submissions enquiry on enquiry.id = enquiry_id
  ), tried as (
    insert into private.reminders (person_id, day)
    select distinct person, sync.day_in_bahrain(now()) from due limit 5
    on conflict (person_id) do update set day = excluded.day, tried_at = now(), is_settled = false
    returning person_id, day
  )
  select json_agg(json_build_object(
    'id', person_id, 'day', day, 'email', account.email, 'isOwner', admins.role = 'owner',
    'count', (select count(*) from due where person = person_id),
    'followUps', (select json_agg(due order by place) from due where person = person_id and place <= 20)))
  into claimed
  from tried join auth.users account on account.id = person_id join public.admins on user_id = person_id;
  return coalesce(claimed, '[]');
end $$;

-- Takes { id, day }. That person gets no more reminders that day.
create function public.settle_reminder(request jsonb) returns void
language sql security definer set search_path = '' as $$
  update private.reminders set is_settled = true
  where person_id = (request ->> 'id')::uuid and day = (request ->> 'day')::date
$$;

revoke all on function private.reminders_due, public.claim_reminders, public.settle_reminder
from public, anon, authenticated, service_role;
grant execute on function public.claim_reminders, public.settle_reminder to service_role;
