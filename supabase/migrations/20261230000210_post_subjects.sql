-- A post may name the product or trade whose quote button it ends with.

alter table public.blogs
  add column product_id uuid references public.product_categories on delete set null,
  add column trade text check (public.is_trade(trade));
create index on public.blogs (product_id);
call sync.rewrite_rows('blogs', $$ '{"product_id": null, "trade": null}' || data $$);
