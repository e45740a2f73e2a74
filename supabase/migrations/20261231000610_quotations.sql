-- Quotations, saved items and the defaults. Money is in whole minor units, a quantity in thousandths,
-- and a rate in hundredths of a percent. `shared/src/sales/quotations/quotation.ts` has the same limits.

create table public.quotations (
  id uuid primary key default gen_random_uuid(),
  enquiry_id uuid not null references public.contact_form_submissions on delete cascade,
  -- Revisions share a reference. Two devices may give out one number, so the pair is not unique.
  reference text not null check (length(reference) <= 30),
  revision integer not null default 1 check (revision between 1 and 9999),
  token text not null unique check (token ~ '^[0-9a-f]{48}$'),
  title text check (length(title) <= 200),
  language text not null default 'en' check (language in ('en', 'ar')),
  currency text not null default 'BHD' check (currency in ('BHD', 'SAR')),
  -- [{ description, quantity, unit, price }]. `check_quotation` holds these three to their shapes.
  lines jsonb not null default '[]' check (length(lines::text) <= 500000),
  company jsonb check (length(company::text) <= 10000),
  customer jsonb check (length(customer::text) <= 10000),
  discount_rate integer not null default 0 check (discount_rate between 0 and 10000),
  vat_rate integer not null default 0 check (vat_rate between 0 and 10000),
  deposit_rate integer not null default 0 check (deposit_rate between 0 and 10000),
  valid_until date check (valid_until between '1900-01-01' and '2999-12-31'),
  lead_time text check (length(lead_time) <= 200),
  terms text check (length(terms) <= 10000),
  sent_at timestamptz check (sent_at between '1900-01-01' and '2999-12-31'),
  withdrawn_at timestamptz check (withdrawn_at between '1900-01-01' and '2999-12-31'),
  answer text check (answer in ('accepted', 'declined')),
  answered_at timestamptz check (answered_at between '1900-01-01' and '2999-12-31'),
  answered_by text check (length(answered_by) <= 200),
  answer_note text check (length(answer_note) <= 2000),
  created_at timestamptz not null default now() check (created_at between '1900-01-01' and '2999-12-31'),
  constraint quotations_unsent_check check (sent_at is not null or (withdrawn_at is null and answer is null))
);
create index on public.quotations (enquiry_id);
call private.register_content('quotations', audience => 'admins', area => 'customers');

create table public.quotation_items (
  id uuid primary key default gen_random_uuid(),
  description text not null check (description ~ '\S' and length(description) <= 5000),
  arabic_description text check (length(arabic_description) <= 5000),
  unit text check (length(unit) <= 30),
  arabic_unit text check (length(arabic_unit) <= 30),
  price integer check (price between 0 and 1000000000),
  currency text not null default 'BHD' check (currency in ('BHD', 'SAR')),
  created_at timestamptz not null default now()
);
call private.register_content('quotation_items', audience => 'admins', area => 'customers');

create table public.quotation_defaults (
  id uuid primary key,
  currency text check (currency in ('BHD', 'SAR')),
  vat_rate integer check (vat_rate between 0 and 10000),
  deposit_rate integer check (deposit_rate between 0 and 10000),
  validity_days integer check (validity_days between 0 and 3650),
  lead_time text check (length(lead_time) <= 200),
  arabic_lead_time text check (length(arabic_lead_time) <= 200),
  terms text check (length(terms) <= 10000),
  arabic_terms text check (length(arabic_terms) <= 10000),
  review_url text check (length(review_url) <= 2000),
  created_at timestamptz not null default now()
);
create trigger derive_id before insert on public.quotation_defaults
for each row execute function private.derive_id();
call private.register_content('quotation_defaults', audience => 'admins', area => 'terms');

create function private.is_whole_number(value jsonb, most bigint) returns boolean
language sql immutable set search_path = '' as $$
  select case jsonb_typeof(value)
    when 'number' then value::numeric between 0 and most and value::numeric % 1 = 0
    else false end
$$;

-- Whether this is an object that holds no object or list.
create function private.is_flat(value jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select jsonb_typeof(value) = 'object' and not jsonb_path_exists(value, 'strict $.**{2}')
$$;

create function private.is_quotation_line(line jsonb) returns boolean
language sql immutable set search_path = '' as $$
  select (private.is_flat(line)
    and jsonb_typeof(line -> 'description') = 'string' and length(line ->> 'description') <= 5000
    and coalesce(jsonb_typeof(line -> 'unit'), 'null') in ('string', 'null')
    and length(coalesce(line ->> 'unit', '')) <= 30
    and private.is_whole_number(line -> 'quantity', 1000000000)
    and private.is_whole_number(line -> 'price', 1000000000)) is true
$$;

-- Gives a row from the table API a reference and a token, and refuses JSON of the wrong shape.
create function private.check_quotation() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  new.reference := coalesce(nullif(new.reference, ''), private.new_reference('QT-'));
  new.token := coalesce(
    nullif(new.token, ''), left(replace(gen_random_uuid()::text || gen_random_uuid()::text, '-', ''), 48));

  if (case jsonb_typeof(new.lines) when 'array' then jsonb_array_length(new.lines) > 200 else true end) then
    raise check_violation using constraint = 'quotations_lines_check',
      message = 'A quotation’s lines must be a list of at most 200';
  elsif exists (select from jsonb_array_elements(new.lines) line where not private.is_quotation_line(line)) then
    raise check_violation using constraint = 'quotations_lines_check', message =
      'Each line needs a description, a quantity in whole thousandths and a price in whole fils or halalas, within their limits';
  elsif not (private.is_flat(new.company) and private.is_flat(new.customer)) then
    raise check_violation using constraint = 'quotations_details_check',
      message = 'The company’s and the customer’s details must each be an object of texts';
  end if;
  return new;
end $$;
create trigger check_quotation before insert or update on public.quotations
for each row execute function private.check_quotation();

-- The same as `stateOf` in `shared/src/sales/quotations/revisions.ts`.
create function private.quotation_state(quotation public.quotations) returns text
language sql stable set search_path = '' as $$
  select case
    when quotation.sent_at is null then 'draft'
    when quotation.answer = 'accepted' then 'accepted'
    when quotation.withdrawn_at is not null then 'withdrawn'
    when exists (
      select from public.quotations other
      where (other.enquiry_id, other.reference) = (quotation.enquiry_id, quotation.reference)
        and other.sent_at is not null
        and (other.revision, date_trunc('milliseconds', other.sent_at), other.id)
          > (quotation.revision, date_trunc('milliseconds', quotation.sent_at), quotation.id)
    ) then 'replaced'
    when quotation.answer = 'declined' then 'declined'
    when quotation.valid_until < (now() at time zone 'Asia/Bahrain')::date then 'expired'
    else 'sent' end
$$;

revoke all on function
  private.is_whole_number, private.is_flat, private.is_quotation_line, private.check_quotation,
  private.quotation_state
from public;
