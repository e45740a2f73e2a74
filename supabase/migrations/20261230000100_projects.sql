-- Finished jobs, each with its photos and the products or trades that it shows.

-- The four pages that each sell one trade, by their names in `pages`.
create function public.is_trade(candidate text) returns boolean
language sql immutable set search_path = '' as $$
  select candidate in (
    'fire-rated-doors-bahrain', 'interior-fitouts-bahrain', 'wooden-pallets-bahrain-saudi-arabia',
    'custom-wooden-packaging-bahrain-saudi-arabia')
$$;
revoke all on function public.is_trade from public, anon;
grant execute on function public.is_trade to authenticated, service_role;

create table public.projects (
  id uuid primary key default gen_random_uuid(),
  title text not null check (title ~ '\S' and length(title) <= 200),
  slug text not null unique check (public.is_slug(slug) and slug <> ''),
  story text check (length(story) <= 200000),
  place text check (length(place) <= 100),
  year integer check (year between 1900 and 2999),
  timbers text check (length(timbers) <= 300),
  before_image_url text check (length(before_image_url) <= 2000),
  before_alt_text text check (length(before_alt_text) <= 500),
  after_image_url text check (length(after_image_url) <= 2000),
  after_alt_text text check (length(after_alt_text) <= 500),
  seo_title text check (length(seo_title) <= 200),
  seo_description text check (length(seo_description) <= 1000),
  seo_keywords text check (length(seo_keywords) <= 2000),
  is_draft boolean not null default false,
  created_at timestamptz not null default now()
);
create trigger keep_former_address after update of slug, is_draft on public.projects
for each row execute function private.keep_former_address('slug', '/projects/');
call private.register_content('projects');

create table public.project_gallery (
  id uuid primary key default gen_random_uuid(),
  project_id uuid not null references public.projects on delete cascade,
  image_url text not null check (image_url ~ '\S' and length(image_url) <= 2000),
  alt_text text check (length(alt_text) <= 500),
  caption text check (length(caption) <= 1000),
  position integer default 0 check (position >= 0),
  created_at timestamptz not null default now()
);
create index on public.project_gallery (project_id, position);
call private.register_content('project_gallery', parent_table => 'projects', parent_column => 'project_id');

-- One row for each product or trade, so that two devices can each add one without a conflict.
create table public.project_subjects (
  id uuid primary key,
  project_id uuid not null references public.projects on delete cascade,
  product_id uuid references public.product_categories on delete cascade,
  trade text check (public.is_trade(trade)),
  created_at timestamptz not null default now(),
  constraint project_subjects_one_subject_check check (num_nonnulls(product_id, trade) <= 1)
);
create index on public.project_subjects (project_id);
create index on public.project_subjects (product_id);
create trigger derive_id before insert on public.project_subjects
for each row execute function private.derive_id('project_id', 'product_id', 'trade');
call private.register_content('project_subjects', parent_table => 'projects', parent_column => 'project_id');

-- A link to a draft product is hidden too, until that product is published.
alter policy "Visitors read what is published" on public.project_subjects using (
  project_id in (select id from public.projects where not is_draft)
  and (product_id is null or product_id in (select id from public.product_categories where not is_draft))
);

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
select 'projects', 'projects', public, file_size_limit, allowed_mime_types
from storage.buckets where id = 'pages'
on conflict (id) do nothing;
