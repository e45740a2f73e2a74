-- Quote requests. Visitors can neither read nor write this table.

create table public.contact_form_submissions (
  id uuid primary key default gen_random_uuid(),
  name text not null check (name ~ '\S' and length(name) <= 200),
  email text not null check (email ~ '\S' and length(email) <= 254),
  phone text not null check (phone ~ '\S' and length(phone) <= 50),
  subject text not null check (subject ~ '\S' and length(subject) <= 300),
  message text not null check (message ~ '\S' and length(message) <= 10000),
  submitted_at timestamptz not null default now(),
  -- For reading out on the phone, so it has no 0 or 1 to take for a letter.
  reference text not null check (length(reference) <= 20)
    default 'Q-' || upper(translate(left(gen_random_uuid()::text, 8), '01', 'xy')),
  product text check (length(product) <= 200),
  source_page text check (length(source_page) <= 500),
  -- The optional answers, by field name.
  details jsonb not null default '{}'
    check (jsonb_typeof(details) = 'object' and length(details::text) <= 10000),
  -- [{ name, type, bytes }]. Each is in the bucket `enquiries`, as "<id>/<its place, from 0>".
  attachments jsonb not null default '[]'
    check (jsonb_typeof(attachments) = 'array' and length(attachments::text) <= 10000),
  status text not null default 'new'
    check (status in ('new', 'contacted', 'quoted', 'won', 'lost', 'spam')),
  notes text check (length(notes) <= 10000),
  is_read boolean not null default false,
  -- Null where no mail was ever due. `held` is for likely spam, or past the hourly limit.
  company_mail text check (company_mail in ('due', 'sent', 'failed', 'held')),
  visitor_mail text check (visitor_mail in ('due', 'sent', 'failed', 'held')),
  mail_error text check (length(mail_error) <= 1000),
  -- A digest of the words and then one of any files. A repeat has the same, or the first alone.
  fingerprint text check (length(fingerprint) <= 128)
);
create index on public.contact_form_submissions (submitted_at);
call private.register_content('contact_form_submissions', audience => 'admins');

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('enquiries', 'enquiries', false, 10 * 1024 * 1024, array[
  'application/pdf', 'image/avif', 'image/heic', 'image/jpeg', 'image/png', 'image/webp'
])
on conflict (id) do update set
  public = excluded.public,
  file_size_limit = excluded.file_size_limit,
  allowed_mime_types = excluded.allowed_mime_types;

-- Takes { enquiry, isSpam, sender, perSender, mailedPerHour }. Returns the stored row, which for a
-- repeat within a day is the first one's, or null if this sender has sent too many.
create function public.receive_enquiry(request jsonb) returns json
language plpgsql security definer set search_path = '' as $$
declare
  sent public.contact_form_submissions :=
    jsonb_populate_record(null::public.contact_form_submissions, request -> 'enquiry');
  stored public.contact_form_submissions;
  is_spam boolean := request -> 'isSpam';
  mail text := 'held';
begin
  perform sync.take_turn();
  select * into stored from public.contact_form_submissions
  where starts_with(fingerprint, sent.fingerprint) and submitted_at > now() - interval '1 day';
  if found then
    return to_json(stored);
  elsif not private.use_allowance(
    'enquiries from ' || (request ->> 'sender'), (request -> 'perSender')::integer
  ) then
    return null;
  elsif not is_spam then
    if private.use_allowance('enquiries mailed', (request -> 'mailedPerHour')::integer) then
      mail := 'due';
    end if;
  end if;

  insert into public.contact_form_submissions (
    name, email, phone, subject, message, product, source_page, details, attachments, fingerprint,
    status, company_mail, visitor_mail
  ) values (
    sent.name, sent.email, sent.phone, sent.subject, sent.message, sent.product, sent.source_page,
    sent.details, sent.attachments, sent.fingerprint,
    case when is_spam then 'spam' else 'new' end, mail, mail
  ) returning * into stored;
  return to_json(stored);
end $$;

-- What an enquiry's mail says of the company. Its inbox is the first administrator's if none is set.
create function public.company_contacts() returns json
language sql stable security definer set search_path = '' as $$
  select json_build_object(
    'name', (select nullif(trim(company_name), '') from public.site_settings),
    'phone', coalesce(
      (select nullif(trim(phone), '') from public.contact_info),
      (select nullif(trim(primary_phone), '') from public.site_settings)),
    'email', (select nullif(trim(email), '') from public.contact_info),
    'administrator', (
      select email from public.admins join auth.users on id = user_id
      order by admins.created_at limit 1)
  )
$$;

-- The files of deleted enquiries. SQL cannot remove a file, so devices ask for these and do.
create function public.abandoned_attachments() returns json
language sql stable set search_path = '' as $$
  select to_json(array(
    select name from storage.objects
    where bucket_id = 'enquiries'
      and split_part(name, '/', 1) not in (select id::text from public.contact_form_submissions)
    limit 500
  ))
$$;

revoke all on function public.receive_enquiry, public.company_contacts, public.abandoned_attachments
from public, anon, authenticated, service_role;
grant execute on function public.receive_enquiry, public.company_contacts to service_role;
grant execute on function public.abandoned_attachments to authenticated, service_role;
