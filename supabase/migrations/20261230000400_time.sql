-- What changes by the clock: scheduled drafts, notices and special hours.

alter table public.blogs add column publish_at timestamptz;
alter table public.product_categories add column publish_at timestamptz;
alter table public.projects add column publish_at timestamptz;
call sync.rewrite_rows('blogs', $$ '{"publish_at": null}' || data $$);
call sync.rewrite_rows('product_categories', $$ '{"publish_at": null}' || data $$);

create table public.notices (
  id uuid primary key default gen_random_uuid(),
  text text not null check (text ~ '\S' and length(text) <= 300),
  starts_at timestamptz,
  ends_at timestamptz,
  link text check (length(link) <= 2000),
  is_draft boolean not null default false,
  created_at timestamptz not null default now()
);
call private.register_content('notices');

create table public.special_hours (
  id uuid primary key default gen_random_uuid(),
  label text not null check (label ~ '\S' and length(label) <= 100),
  starts_on date not null,
  -- Empty for a single day.
  ends_on date,
  -- Empty when the business is closed.
  hours text check (length(hours) <= 200),
  is_draft boolean not null default false,
  created_at timestamptz not null default now()
);
call private.register_content('special_hours');
