-- What the clock changes: scheduled drafts, notices and special hours.

create function private.unschedule() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.publish_at := null;
  return new;
end $$;

-- Lets a table's drafts go live at a set time. Only a draft keeps a time, so a row that is approved
-- early, and later made a draft again, stays one.
create procedure private.allow_scheduling(table_name text)
language plpgsql set search_path = '' set timezone = 'UTC' as $$
begin
  execute format(
    'alter table public.%I add column publish_at timestamptz
     check (publish_at >= ''1900-01-01'' and publish_at < ''3000-01-01'')', table_name);
  call sync.rewrite_rows(table_name, $row$ '{"publish_at": null}' || data $row$);
  execute format(
    'create trigger unschedule before insert or update on public.%I for each row
     when (not new.is_draft and new.publish_at is not null) execute function private.unschedule()',
    table_name);
end $$;
revoke all on routine private.unschedule, private.allow_scheduling from public;

call private.allow_scheduling('blogs');
call private.allow_scheduling('product_categories');
call private.allow_scheduling('projects');

create table public.notices (
  id uuid primary key default gen_random_uuid(),
  text text not null check (text ~ '\S' and length(text) <= 300),
  -- With no start it shows at once, and with no end it shows until it is deleted.
  starts_at timestamptz check (starts_at >= '1900-01-01Z' and starts_at < '3000-01-01Z'),
  ends_at timestamptz check (ends_at >= '1900-01-01Z' and ends_at < '3000-01-01Z'),
  link text check (length(link) <= 2000),
  is_draft boolean not null default false,
  created_at timestamptz not null default now(),
  constraint notices_end_after_start check (ends_at >= starts_at)
);
call private.register_content('notices');

-- A notice may announce something that is not yet public. `now()` would not do here: it is when the
-- reader's transaction began, which may be before the version that it reads.
alter policy "Visitors read what is published" on public.notices using (
  not is_draft
  and (starts_at > (select clock_timestamp())) is not true
  and (ends_at <= (select clock_timestamp())) is not true);

create table public.special_hours (
  id uuid primary key default gen_random_uuid(),
  label text not null check (label ~ '\S' and length(label) <= 100),
  starts_on date not null check (starts_on between '1900-01-01' and '2999-12-31'),
  -- Empty for a single day.
  ends_on date check (ends_on between '1900-01-01' and '2999-12-31'),
  -- Empty when the business is closed.
  hours text check (length(hours) <= 200),
  is_draft boolean not null default false,
  created_at timestamptz not null default now(),
  constraint special_hours_end_after_start check (ends_on >= starts_on)
);
call private.register_content('special_hours');
