-- Blog posts.

create table public.blogs (
  id uuid primary key default gen_random_uuid(),
  title text not null check (title ~ '\S' and length(title) <= 200),
  slug text not null unique check (public.is_slug(slug) and slug <> ''),
  date date check (date between '1900-01-01' and '2999-12-31'),
  author text check (length(author) <= 200),
  excerpt text check (length(excerpt) <= 2000),
  -- The short text, shown when `body_content` is empty.
  content text check (length(content) <= 200000),
  body_content text check (length(body_content) <= 200000),
  featured_image_url text check (length(featured_image_url) <= 2000),
  alt_text text check (length(alt_text) <= 500),
  -- The secondary picture.
  image_url text check (length(image_url) <= 2000),
  image_alt text check (length(image_alt) <= 500),
  seo_title text check (length(seo_title) <= 200),
  seo_description text check (length(seo_description) <= 1000),
  seo_keywords text check (length(seo_keywords) <= 2000),
  is_draft boolean not null default false,
  created_at timestamptz not null default now()
);
create trigger keep_former_address after update of slug, is_draft on public.blogs
for each row execute function private.keep_former_address('slug', '/blog/');
call private.register_content('blogs');
