-- The day's allowance of mail, and which of the company's mails to try again.

-- One row for each kind of mail about a record, such as an enquiry, so
-- that a repeat is not counted twice.
create table private.mail_tries (
  record_id uuid not null,
  mail text not null,
  tried_at timestamptz not null default now(),
  -- When it was last handed to the mail service. Null if it has never been allowed.
  counted_at timestamptz,
  is_retry boolean not null default false,
  primary key (record_id, mail)
);
alter table private.mail_tries enable row level security;

-- Takes { id, mails: [{ kind, share }], isRetry, perDay, functionsUrl }, and returns the kinds that
-- may be sent now. A mail goes only while less than its share of the allowance is used. Retries get a
-- quarter, or one day's flood would crowd out new enquiries for a week.
create function public.claim_mails(request jsonb) returns json
language plpgsql security definer set search_path = '' as $$
declare
  about uuid := request ->> 'id';
  per_day integer := request -> 'perDay';
  retrying boolean := request -> 'isRetry';
  wanted text;
  share numeric;
  is_allowed boolean;
  allowed text[] := '{}';
begin
  perform sync.take_turn();
  -- An enquiry may arrive before any administrator's save has given the schedule this address.
  update private.publishing set functions_url = request ->> 'functionsUrl' where functions_url is null;
  delete from private.mail_tries where tried_at < now() - interval '1 day';

  for wanted, share in
    select asked ->> 'kind', asked ->> 'share' from jsonb_array_elements(request -> 'mails') asked
  loop
    select count(*) < floor(per_day * share)
      and (not retrying or count(*) filter (where is_retry) < per_day / 4.0)
      or count(*) filter (where record_id = about and mail = wanted) > 0
    into is_allowed from private.mail_tries where counted_at > now() - interval '1 day';
    insert into private.mail_tries (record_id, mail, counted_at, is_retry)
    values (about, wanted, case when is_allowed then now() end, retrying)
    on conflict (record_id, mail) do update
    set tried_at = now(), counted_at = excluded.counted_at, is_retry = retrying;
    if is_allowed then
      allowed := allowed || wanted;
    end if;
  end loop;
  return to_json(allowed);
end $$;

-- The enquiries of the past week whose mail to the company is to be tried again now, a few at a
-- time. The wait doubles from five minutes to an hour. A mail that is still `due` was interrupted.
-- An enquiry that someone has opened or dealt with needs no announcing, unless it is the one that
-- tests the mail. It is PL/pgSQL because a later migration makes the function that names that one.
create function public.mails_to_retry() returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  probe uuid := private.mail_probe();
begin
  return to_json(array(
    select enquiry from public.contact_form_submissions enquiry
    left join private.mail_tries on record_id = id and mail = 'company_mail'
    where company_mail in ('due', 'failed')
      and (id = probe or status = 'new' and not is_read and submitted_at > now() - interval '7 days')
      and coalesce(tried_at, submitted_at)
        < now() - least(greatest(tried_at - submitted_at, '5 minutes'), '1 hour')
    order by submitted_at desc
    limit 5
  ));
end $$;

revoke all on function public.claim_mails, public.mails_to_retry
from public, anon, authenticated, service_role;
grant execute on function public.claim_mails, public.mails_to_retry to service_role;
