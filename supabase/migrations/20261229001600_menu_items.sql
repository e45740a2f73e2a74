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

-- The rows that share a list with this one: its table, its menu, or those with the same required parent.
create or replace function sync.list_with(of_table text, of_id uuid) returns table (id uuid, place integer)
language plpgsql stable set search_path = '' as $$
begin
  return query execute format(
    'select other.id, other.position from public.%1$I own join public.%1$I other on %2$s
     where own.id = $1 order by other.position, other.created_at, other.id',
    of_table,
    coalesce(case of_table when 'menu_items' then 'other.menu = own.menu' end, (
      select string_agg(format('other.%1$I = own.%1$I', link_column), ' and ')
      from sync.links()
      join pg_attribute on attrelid = to_regclass('public.' || quote_ident(child))
        and attname = link_column
      where child = of_table and is_required and attnotnull
    ), 'true')
  ) using of_id;
end $$;
