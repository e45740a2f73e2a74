-- A sent revision never changes. It can be withdrawn once and answered once, and it is deleted only
-- with its enquiry. These are triggers, so they bind the secret key and SQL too.

-- The digests of the tokens of sent revisions that were erased. Without them, a link that a customer
-- holds could be given to another offer.
create table private.spent_tokens (digest bytea primary key);
alter table private.spent_tokens enable row level security;

create function private.keep_sent_revision() returns trigger
language plpgsql security definer set search_path = '' set timezone = 'UTC' as $$
declare
  answer_columns constant text[] := '{answer, answered_at, answered_by, answer_note}';
  is_answering boolean;
begin
  if tg_op = 'DELETE' then
    if old.sent_at is null then
      return old;
    elsif exists (select from public.contact_form_submissions where id = old.enquiry_id) then
      raise 'A quotation that has been sent cannot be deleted. Withdraw it instead.';
    end if;
    insert into private.spent_tokens values (sha256(convert_to(old.token, 'UTF8'))) on conflict do nothing;
    return old;
  end if;

  is_answering := (new.answer, new.answered_at, new.answered_by, new.answer_note)
    is distinct from (old.answer, old.answered_at, old.answered_by, old.answer_note);
  if is_answering and auth.uid() is not null then
    raise 'Only the customer can answer a quotation.';
  elsif is_answering and old.answer is not null then
    raise 'This quotation has already been answered.';
  elsif new.token is distinct from old.token and not private.is_restoring()
    and exists (select from private.spent_tokens where digest = sha256(convert_to(new.token, 'UTF8')))
  then
    raise 'This link belonged to a quotation that has been erased.';
  elsif new.enquiry_id <> old.enquiry_id then
    raise 'A quotation cannot be moved to another enquiry.';
  elsif old.sent_at is not null
    and to_jsonb(new) - answer_columns - 'withdrawn_at' <> to_jsonb(old) - answer_columns - 'withdrawn_at'
  then
    raise 'This quotation has been sent, so it cannot be changed. Make a new revision of it.';
  elsif old.withdrawn_at is not null and new.withdrawn_at is distinct from old.withdrawn_at then
    raise 'This quotation has been withdrawn, which cannot be undone. Make a new revision of it.';
  elsif old.answer = 'accepted' and new.withdrawn_at is distinct from old.withdrawn_at
    and not private.is_restoring()
  then
    raise 'The customer has accepted this quotation, so it cannot be withdrawn.';
  end if;
  return new;
end $$;
create trigger keep_sent_revision before insert or update or delete on public.quotations
for each row execute function private.keep_sent_revision();

-- Sending marks the enquiry quoted, and counts as a reply. Acceptance marks it won.
create function private.advance_enquiry() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if private.is_restoring() then
    return null;
  end if;
  if new.sent_at is not null and old.sent_at is null then
    update public.contact_form_submissions
    set status = case status when 'won' then status else 'quoted' end,
      replied_at = least(new.sent_at, now())
    where id = new.enquiry_id;
  end if;
  if new.answer = 'accepted' and old.answer is null then
    update public.contact_form_submissions set status = 'won' where id = new.enquiry_id;
  end if;
  return null;
end $$;
create trigger advance_enquiry after insert or update on public.quotations
for each row execute function private.advance_enquiry();

revoke all on function private.keep_sent_revision, private.advance_enquiry from public;
