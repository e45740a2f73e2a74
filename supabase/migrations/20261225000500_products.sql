-- The product catalogue: categories, each with one row of details and a gallery.

create table public.product_categories (
  id uuid primary key default gen_random_uuid(),
  category_name text not null check (category_name ~ '\S' and length(category_name) <= 200),
  category_slug text check (public.is_slug(category_slug)),
  product_name text check (length(product_name) <= 200),
  category_image_url text check (length(category_image_url) <= 2000),
  -- Shown when `category_image_url` is empty.
  image_url text check (length(image_url) <= 2000),
  alt_text text check (length(alt_text) <= 500),
  seo_title text check (length(seo_title) <= 200),
  seo_description text check (length(seo_description) <= 1000),
  seo_keywords text check (length(seo_keywords) <= 2000),
  is_draft boolean not null default false,
  created_at timestamptz not null default now()
);
create unique index product_categories_slug_key on public.product_categories (category_slug)
where category_slug <> '';
create trigger keep_former_address
after update of category_slug, is_draft on public.product_categories
for each row execute function private.keep_former_address('category_slug', '/product/');
call private.register_content('product_categories');

-- Where a category and its details both have a value, the details win.
create table public.product_category_details (
  id uuid primary key,
  category_id uuid not null unique references public.product_categories on delete cascade,
  description text check (length(description) <= 200000),
  product_name text check (length(product_name) <= 200),
  -- The block of search topics: a title, two columns of one item a line, comma-separated tags.
  seo_block_title text check (length(seo_block_title) <= 200),
  seo_block_first text check (length(seo_block_first) <= 2000),
  seo_block_second text check (length(seo_block_second) <= 2000),
  seo_block_tags text check (length(seo_block_tags) <= 2000),
  seo_title text check (length(seo_title) <= 200),
  seo_description text check (length(seo_description) <= 1000),
  seo_keywords text check (length(seo_keywords) <= 2000),
  created_at timestamptz not null default now()
);
create trigger derive_id before insert on public.product_category_details
for each row execute function private.derive_id('category_id');
call private.register_content(
  'product_category_details', parent_table => 'product_categories', parent_column => 'category_id');

create table public.product_gallery (
  id uuid primary key default gen_random_uuid(),
  category_id uuid not null references public.product_categories on delete cascade,
  image_url text not null check (image_url ~ '\S' and length(image_url) <= 2000),
  alt_text text check (length(alt_text) <= 500),
  caption text check (length(caption) <= 1000),
  position integer default 0 check (position >= 0),
  created_at timestamptz not null default now()
);
create index on public.product_gallery (category_id, position);
call private.register_content(
  'product_gallery', parent_table => 'product_categories', parent_column => 'category_id');
