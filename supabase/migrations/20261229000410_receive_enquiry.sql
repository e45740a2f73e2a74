-- Receiving an enquiry: what counts as a repeat, which of its files have arrived, and who is
-- mailed.
--
-- Each entry of `attachments` is { name, type, bytes, digest, isMissing }. It is listed as missing
-- until Storage has taken it, so the row stays accurate if an upload fails at any point.

-- Takes { enquiry, isSpam, sender, keptPerSender, mailedPerSender, mailedPerHour, mostFiles }.
-- Returns the stored row, or null if this sender has sent too many. A repeat has the same text,
-- product and page within a day, and adds its new files to the first row. A repeat with files may
-- lack the product and the page: sending clears the form, and the visitor may be adding a forgotten
-- file. It keeps the first enquiry's `language` and `origin`, which later migrations add.
create or replace function public.receive_enquiry(request jsonb) returns json
language plpgsql security definer set search_path = '' as $$
declare
  sent public.contact_form_submissions :=
    jsonb_populate_record(null::public.contact_form_submissions, request -> 'enquiry');
  stored public.contact_form_submissions;
  sender text := request ->> 'sender';
  is_spam boolean := request -> 'isSpam';
  has_files boolean := sent.attachments <> '[]';
  added jsonb;
  mail text := 'held';
begin
  perform sync.take_turn();
  select * into stored from public.contact_form_submissions
  where starts_with(fingerprint, sent.fingerprint) and submitted_at > now() - interval '1 day'
    and (product is not distinct from sent.product or (sent.product is null and has_files))
    and (source_page is not distinct from sent.source_page or (sent.source_page is null and has_files))
  order by submitted_at desc limit 1;

  select coalesce(jsonb_agg(file order by place), '[]') into added
  from jsonb_array_elements(sent.attachments) with ordinality as given (file, place)
  where not stored.attachments @> jsonb_build_array(jsonb_build_object('digest', file -> 'digest'));
  if stored.id is not null and added = '[]' then
    return to_json(stored);
  elsif not private.use_allowance('enquiries from ' || sender, (request -> 'keptPerSender')::integer) then
    return null;
  elsif jsonb_array_length(stored.attachments || added) <= (request -> 'mostFiles')::integer then
    update public.contact_form_submissions set attachments = attachments || added
    where id = stored.id returning * into stored;
    return to_json(stored);
  end if;

  -- Nested, because SQL may evaluate the sides of an AND in any order, and each call is counted.
  if not is_spam then
    if private.use_allowance('mailed for ' || sender, (request -> 'mailedPerSender')::integer) then
      if private.use_allowance('enquiries mailed', (request -> 'mailedPerHour')::integer) then
        mail := 'due';
      end if;
    end if;
  end if;

  insert into public.contact_form_submissions (
    name, email, phone, subject, message, product, source_page, details, attachments, fingerprint,
    language, source, origin, status, company_mail, visitor_mail
  ) values (
    sent.name, sent.email, sent.phone, sent.subject, sent.message, sent.product, sent.source_page,
    sent.details, sent.attachments, sent.fingerprint,
    coalesce(sent.language, 'en'), 'website', sent.origin,
    case when is_spam then 'spam' else 'new' end, mail, mail
  ) returning * into stored;
  return to_json(stored);
end $$;

-- Takes { id, digests }, the files that Storage has taken. Returns the row, which is marked as unread
-- because no mail announces a file that comes late.
create function public.confirm_attachments(request jsonb) returns json
language sql security definer set search_path = '' as $$
  update public.contact_form_submissions as stored set is_read = false, attachments = (
    select jsonb_agg(
      case when request -> 'digests' ? (file ->> 'digest') then file - 'isMissing' else file end
      order by place)
    from jsonb_array_elements(attachments) with ordinality as listed (file, place))
  where id = (request ->> 'id')::uuid
  returning to_json(stored)
$$;
revoke all on function public.confirm_attachments from public, anon, authenticated, service_role;
grant execute on function public.confirm_attachments to service_role;

-- Marks the stored enquiries' files that never reached Storage.
call sync.rewrite_rows('contact_form_submissions', $$
  data || jsonb_build_object('attachments', (
    select coalesce(jsonb_agg(
      case when exists (
        select from storage.objects
        where bucket_id = 'enquiries' and name = (data ->> 'id') || '/' || (place - 1)
      ) then file else file || '{"isMissing": true}' end
      order by place), '[]')
    from jsonb_array_elements(data -> 'attachments') with ordinality as listed (file, place)))
$$);
