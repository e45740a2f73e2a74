-- The editable parts of the fixed pages. The JSON columns hold an object, or its text.

create table public.pages (
  id uuid primary key,
  page_name text not null unique check (page_name ~ '\S' and length(page_name) <= 200),
  hero jsonb check (length(hero::text) <= 20000),
  services jsonb check (length(services::text) <= 100000),
  products jsonb check (length(products::text) <= 100000),
  blog jsonb check (length(blog::text) <= 100000),
  -- A list of { question, answer }.
  faq jsonb check (length(faq::text) <= 100000),
  seo_title text check (length(seo_title) <= 200),
  seo_description text check (length(seo_description) <= 1000),
  seo_keywords text check (length(seo_keywords) <= 2000),
  seo_canonical_url text check (length(seo_canonical_url) <= 2000),
  seo_image_alt text check (length(seo_image_alt) <= 500),
  created_at timestamptz not null default now()
);
create trigger derive_id before insert on public.pages
for each row execute function private.derive_id('page_name');
call private.register_content('pages');

-- Named pieces of copy. Where `pages` also has a value, this one wins.
create table public.page_content (
  id uuid primary key,
  page_slug text not null check (page_slug ~ '\S' and length(page_slug) <= 200),
  section_identifier text not null
    check (section_identifier ~ '\S' and length(section_identifier) <= 200),
  content_value text check (length(content_value) <= 200000),
  created_at timestamptz not null default now(),
  unique (page_slug, section_identifier)
);
create trigger derive_id before insert on public.page_content
for each row execute function private.derive_id('page_slug', 'section_identifier');
call private.register_content('page_content');
