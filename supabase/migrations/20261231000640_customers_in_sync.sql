-- How a push meets what has happened meanwhile to an enquiry or a quotation. Each function takes an
-- operation, and returns the one to apply in its place. They run as the caller.

-- What the database and the customer did to an enquiry is nobody's edit, so it conflicts with no
-- device's progress. `is_sending` says that the same mutation sends a quotation.
create function sync.meet_enquiry(operation jsonb, is_sending boolean) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  progress constant text[] := '{new, contacted, quoted, won}';
  enquiry uuid := operation ->> 'id';
  seen jsonb := coalesce(operation -> 'base', '{}');
  sent jsonb := coalesce(operation -> 'values', '{}');
  stored jsonb := sync.last_data('contact_form_submissions', enquiry);
begin
  -- Erasing takes everything with it, seen or not.
  if operation ->> 'kind' = 'delete' then
    return operation - 'children' || '{"base": {}}';
  end if;

  -- The table's trigger keeps the earlier time.
  if sent ->> 'replied_at' is not null then
    sent := sent || jsonb_build_object('replied_at', least((sent ->> 'replied_at')::timestamptz, now()));
  end if;
  if stored is null then
    -- A device whose clock is ahead must not date an enquiry in the future.
    if (sent ->> 'submitted_at')::timestamptz > clock_timestamp() then
      sent := sent || jsonb_build_object('submitted_at', clock_timestamp());
    end if;
    return operation || jsonb_build_object('values', sent);
  end if;
  seen := seen || jsonb_build_object('replied_at', stored -> 'replied_at');

  if is_sending and sent ->> 'status' = 'quoted' then
    -- The sending sets it, unless the job has been won.
    sent := sent - 'status';
  elsif sent ? 'status' and seen -> 'status' <> stored -> 'status' and exists (
    select from public.quotations
    where enquiry_id = enquiry
      and case stored ->> 'status' when 'quoted' then sent_at is not null when 'won' then answer = 'accepted' end
  ) then
    if array_position(progress, sent ->> 'status') < array_position(progress, stored ->> 'status') then
      sent := sent - 'status';
    -- To call an accepted job lost is a real disagreement, and is left to conflict.
    elsif stored ->> 'status' = 'quoted' then
      seen := seen || '{"status": "quoted"}';
    end if;
  end if;
  return operation || jsonb_build_object('base', seen, 'values', sent);
end $$;

-- Two devices can work on one draft. If it was sent before this edit arrived, or changed before this
-- sending did, then the device's version becomes the next revision, and both are kept. That revision's
-- id is derived, so that the same person's later operations find it.
create function sync.meet_quotation(operation jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  offered constant text[] := '{title, language, currency, lines, customer, discount_rate, vat_rate,
    deposit_rate, valid_until, lead_time, terms}';
  seen jsonb := coalesce(operation -> 'base', '{}');
  sent jsonb := coalesce(operation -> 'values', '{}');
  stored jsonb := sync.last_data('quotations', (operation ->> 'id')::uuid);
  is_sending boolean := sent ->> 'sent_at' is not null;
  branch uuid := overlay(overlay(
    md5(concat(operation ->> 'id', '/', auth.uid())) placing '3' from 13) placing '8' from 17);
  mine jsonb;
begin
  if operation ->> 'kind' <> 'update' and not (operation ->> 'kind' = 'restore' and is_sending) then
    return operation;
  elsif not sync.is_present('quotations', (operation ->> 'id')::uuid) then
    -- A draft that comes back from Trash to be sent is as its sender saw it, and not as it was deleted.
    return operation || jsonb_build_object('values', coalesce(
      (select jsonb_object_agg(key, value) from jsonb_each(seen) where is_sending and key = any (offered)),
      '{}') || sent);
  end if;
  -- The first withdrawal stands.
  if sent ->> 'withdrawn_at' is not null and stored ->> 'withdrawn_at' is not null then
    sent := sent - 'withdrawn_at';
  end if;

  if not seen ? 'sent_at'
    or (seen ->> 'sent_at')::timestamptz = (stored ->> 'sent_at')::timestamptz
    or (coalesce(seen ->> 'sent_at', stored ->> 'sent_at') is null and not is_sending)
  then
    return operation || jsonb_build_object('values', sent);
  elsif coalesce(seen ->> 'sent_at', stored ->> 'sent_at') is not null and sync.is_present('quotations', branch) then
    return sync.meet_quotation(operation || jsonb_build_object('id', branch));
  elsif seen ->> 'sent_at' is not null then
    return operation || jsonb_build_object('values', sent);
  end if;

  mine := sync.as_row('public.quotations', stored || seen || sent);
  if stored ->> 'sent_at' is null then
    -- What the sender saw must be what is stored. Their own changes to it are then applied as usual.
    if not exists (
      select from unnest(offered) field
      where seen ? field and stored -> field not in (seen -> field, mine -> field)
    ) then
      return operation;
    end if;
  elsif not exists (select from unnest(offered) field where mine -> field <> stored -> field) then
    return operation || '{"values": {}}';
  end if;

  return jsonb_build_object(
    'kind', 'create', 'table', 'quotations', 'base', '{}'::jsonb,
    'id', case when sync.last_data('quotations', branch) is null then branch else gen_random_uuid() end,
    'values', mine - '{id, token, created_at, withdrawn_at, answer, answered_at, answered_by, answer_note}'::text[]
      || jsonb_build_object(
        'revision', greatest((stored ->> 'revision')::integer + 1, (mine ->> 'revision')::integer)));
end $$;

create function sync.meet_customers(operation jsonb, operations jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  of_table text := operation ->> 'table';
  row_id uuid;
  enquiry uuid;
begin
  if (of_table in ('contact_form_submissions', 'enquiry_notes', 'quotations') and sync.may_write(of_table)) is not true then
    return operation;
  elsif of_table = 'contact_form_submissions' then
    return sync.meet_enquiry(operation, jsonb_path_exists(
      operations, '$[*] ? (@.table == "quotations" && @.values.sent_at.type() == "string")'));
  end if;

  -- What belonged to an erased enquiry stays erased. Deleting a row that is not there does nothing.
  row_id := operation ->> 'id';
  enquiry := coalesce(operation #>> '{values,enquiry_id}', operation #>> '{base,enquiry_id}');
  if sync.was_erased('contact_form_submissions', enquiry) and not sync.is_present(of_table, row_id) then
    return jsonb_build_object('kind', 'delete', 'table', of_table, 'id', row_id);
  end if;
  return case of_table when 'quotations' then sync.meet_quotation(operation) else operation end;
end $$;

revoke all on function sync.meet_enquiry, sync.meet_quotation, sync.meet_customers from public;
grant execute on function sync.meet_enquiry, sync.meet_quotation, sync.meet_customers to authenticated;
