-- PDF files that a product, a service or a page offers.

create table public.downloads (
  id uuid primary key default gen_random_uuid(),
  title text not null check (title ~ '\S' and length(title) <= 200),
  file_url text check (length(file_url) <= 2000),
  file_name text check (length(file_name) <= 200),
  product_id uuid references public.product_categories on delete cascade,
  service_id uuid references public.maintenance_categories on delete cascade,
  page_id uuid references public.pages on delete cascade,
  position integer check (position >= 0),
  is_draft boolean not null default false,
  created_at timestamptz not null default now(),
  constraint downloads_one_place_check check (num_nonnulls(product_id, service_id, page_id) <= 1)
);
create index on public.downloads (product_id);
create index on public.downloads (service_id);
create index on public.downloads (page_id);
call private.register_content('downloads');
