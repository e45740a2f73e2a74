-- Enquiries that staff add and follow up, and their dated notes.

alter table public.contact_form_submissions
  add column source text check (source in ('website', 'call', 'whatsapp', 'walk-in', 'referral')),
  -- It has no foreign key, so that a person can be removed while enquiries are assigned to them.
  add column assignee_id uuid,
  add column follow_up_on date check (follow_up_on between '1900-01-01' and '2999-12-31'),
  add column replied_at timestamptz check (replied_at between '1900-01-01' and '2999-12-31'),
  -- What brought the visitor: the landing page, the referrer's host, `utm_*` and `gclid`.
  add column origin jsonb check (
    jsonb_typeof(origin) = 'object' and length(origin::text) <= 4000
    and not jsonb_path_exists(origin, 'strict $.**{2}')),
  drop constraint contact_form_submissions_subject_check,
  add constraint contact_form_submissions_subject_check check (length(subject) <= 300),
  alter column email set default '',
  alter column phone set default '',
  alter column subject set default '',
  alter column message set default '';
call sync.rewrite_rows('contact_form_submissions', $$
  data || '{"source": "website", "assignee_id": null, "follow_up_on": null, "replied_at": null, "origin": null}'
$$);

-- For reading out on the phone, so it has no 0 or 1 to take for a letter.
create function private.new_reference(prefix text) returns text
language sql set search_path = '' as $$
  select prefix || upper(translate(left(gen_random_uuid()::text, 8), '01', 'xy'))
$$;

-- What a caller did not give is empty text. Of two times for the first reply, the earlier is kept.
create function private.complete_enquiry() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  new.email := coalesce(new.email, '');
  new.phone := coalesce(new.phone, '');
  new.subject := coalesce(new.subject, '');
  new.message := coalesce(new.message, '');
  new.reference := coalesce(nullif(new.reference, ''), private.new_reference('Q-'));
  -- A device could neither store JSON that is nested thousands deep, nor show such a date.
  if jsonb_path_exists(jsonb_build_array(new.details, new.attachments), 'strict $.**{100}')
    and (new.details, new.attachments) is distinct from (old.details, old.attachments)
  then
    raise check_violation using message = 'An enquiry’s details are nested too deeply';
  elsif new.submitted_at not between '1900-01-01' and '2999-12-31'
    and new.submitted_at is distinct from old.submitted_at and not private.is_restoring()
  then
    raise check_violation using message = 'An enquiry’s date must be between the years 1900 and 2999';
  end if;

  if tg_op = 'UPDATE' then
    new.replied_at := least(old.replied_at, new.replied_at);
    if old.status = 'new' and new.status not in ('new', 'spam') and not private.is_restoring() then
      new.replied_at := coalesce(new.replied_at, now());
    end if;
  -- The secret key is exempt, because an older site's enquiry may have neither.
  elsif auth.uid() is not null and new.email || new.phone !~ '\S' then
    raise check_violation using constraint = 'contact_form_submissions_contact_check',
      message = 'An enquiry needs a phone number or an email address';
  end if;
  return new;
end $$;
create trigger complete_enquiry before insert or update on public.contact_form_submissions
for each row execute function private.complete_enquiry();

create table public.enquiry_notes (
  id uuid primary key default gen_random_uuid(),
  enquiry_id uuid not null references public.contact_form_submissions on delete cascade,
  body text check (length(body) <= 10000),
  -- A key in the bucket `enquiries`. It starts with the enquiry's id, so that it is erased with it.
  file_key text constraint enquiry_notes_file_key_check check (
    length(file_key) <= 200 and file_key ~ ('^' || enquiry_id::text || '/[A-Za-z0-9][A-Za-z0-9._-]*$')),
  file_name text check (length(file_name) <= 200),
  added_by uuid,
  created_at timestamptz not null default now() check (created_at between '1900-01-01' and '2999-12-31')
);
create index on public.enquiry_notes (enquiry_id);
call private.register_content('enquiry_notes', audience => 'admins', area => 'customers');
create trigger added_by before insert or update on public.enquiry_notes
for each row execute function private.keep_added_by();
create trigger erase_history after delete on public.enquiry_notes
for each row execute function private.erase_history();

-- Rewriting a colleague's note would put words in their name.
create function private.keep_others_note() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if old.added_by <> auth.uid() and new is distinct from old then
    raise 'Only the person who wrote a note can change it.';
  end if;
  return new;
end $$;
create trigger keep_others_note before update on public.enquiry_notes
for each row execute function private.keep_others_note();

revoke all on function private.new_reference, private.complete_enquiry, private.keep_others_note from public;
