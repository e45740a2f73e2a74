-- The three grids of the home page. A null `position` leaves a row in its grid's default order.

create table public.home_services (
  id uuid primary key default gen_random_uuid(),
  title text check (length(title) <= 200),
  description text check (length(description) <= 2000),
  image_url text check (length(image_url) <= 2000),
  alt_text text check (length(alt_text) <= 500),
  link text check (length(link) <= 2000),
  -- Other spellings, which older sites wrote. Each is read when its partner above is empty.
  image text check (length(image) <= 2000),
  image_alt text check (length(image_alt) <= 500),
  position integer check (position >= 0),
  created_at timestamptz not null default now()
);
call private.register_content('home_services');

create table public.home_products (
  id uuid primary key default gen_random_uuid(),
  category_id uuid references public.product_categories on delete set null,
  category_name text not null check (category_name ~ '\S' and length(category_name) <= 200),
  slug text check (public.is_slug(slug)),
  image_url text check (length(image_url) <= 2000),
  alt_text text check (length(alt_text) <= 500),
  position integer check (position >= 0),
  created_at timestamptz not null default now()
);
create index on public.home_products (category_id);
create unique index home_products_slug_key on public.home_products (slug) where slug <> '';
create trigger keep_former_address after update of slug on public.home_products
for each row execute function private.keep_former_address('slug', '/product/');
call private.register_content(
  'home_products', parent_table => 'product_categories', parent_column => 'category_id');

-- A tile's new slug becomes its category's. If another category has it, the tile's change fails.
create function private.copy_slug_to_category() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.product_categories set category_slug = new.slug
  where id = coalesce(new.category_id, (
    select id from public.product_categories
    where category_name = old.category_name
    order by created_at, id
    limit 1
  ));
  return null;
end $$;
revoke all on function private.copy_slug_to_category from public;

create trigger copy_slug after update of slug on public.home_products
for each row when (new.slug <> '' and new.slug is distinct from old.slug)
execute function private.copy_slug_to_category();

create table public.home_blog_cards (
  id uuid primary key default gen_random_uuid(),
  blog_id uuid references public.blogs on delete set null,
  title text check (length(title) <= 200),
  description text check (length(description) <= 2000),
  image_url text check (length(image_url) <= 2000),
  alt_text text check (length(alt_text) <= 500),
  date date check (date between '1900-01-01' and '2999-12-31'),
  slug text check (public.is_slug(slug)),
  link text check (length(link) <= 2000),
  -- Other spellings, which older sites wrote. Each is read when its partner above is empty.
  excerpt text check (length(excerpt) <= 2000),
  image text check (length(image) <= 2000),
  image_alt text check (length(image_alt) <= 500),
  published_at timestamptz,
  position integer check (position >= 0),
  created_at timestamptz not null default now()
);
create index on public.home_blog_cards (blog_id);
create unique index home_blog_cards_slug_key on public.home_blog_cards (slug) where slug <> '';
call private.register_content(
  'home_blog_cards', parent_table => 'blogs', parent_column => 'blog_id');

-- Merely unlinked, a deleted draft's tiles and cards would be published. Arguments: their table
-- and its column. Triggers fire by name, and a capital A comes before the foreign key's.
create function private.delete_with_draft() returns trigger
language plpgsql set search_path = '' as $$
begin
  execute format('delete from public.%I where %I = $1', tg_argv[0], tg_argv[1]) using old.id;
  return null;
end $$;
revoke all on function private.delete_with_draft from public;

create trigger "A draft takes its tiles" after delete on public.product_categories
for each row when (old.is_draft)
execute function private.delete_with_draft('home_products', 'category_id');
create trigger "A draft takes its cards" after delete on public.blogs
for each row when (old.is_draft)
execute function private.delete_with_draft('home_blog_cards', 'blog_id');
