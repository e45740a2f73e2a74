-- The owner's changes to the site's menus. The default items are in `shared/src/site/menus/defaults.ts`.
-- A row with a default item's id overrides that item, and any other row adds one.

create table public.menu_items (
  id uuid primary key default gen_random_uuid(),
  menu text not null default 'header' check (
    menu in ('header', 'products', 'pallets', 'services', 'footer', 'popular', 'legal')),
  product_id uuid references public.product_categories on delete cascade,
  service_id uuid references public.maintenance_categories on delete cascade,
  page_id uuid references public.pages on delete cascade,
  -- A fixed page's path, or an outside address.
  link text check (length(link) <= 2000),
  label text check (length(label) <= 60),
  shown_in text check (shown_in in ('both', 'header', 'drawer')),
  is_hidden boolean not null default false,
  position integer check (position >= 0),
  created_at timestamptz not null default now(),
  constraint menu_items_one_target_check check (num_nonnulls(product_id, service_id, page_id, link) <= 1)
);
create index on public.menu_items (product_id);
create index on public.menu_items (service_id);
create index on public.menu_items (page_id);
call private.register_content('menu_items');

-- An item's own words could name a draft. A hidden row stays readable, as it may hide a default.
alter policy "Visitors read what is published" on public.menu_items using (
  (product_id is null or product_id in (select id from public.product_categories where not is_draft))
  and (service_id is null or service_id in (select id from public.maintenance_categories where not is_draft))
);
