-- What a customer asks first about a product or a service, and the group that a product is listed under.
-- A price is in whole fils, of which 1,000 make a dinar.

alter table public.product_categories
  add column group_name text check (length(group_name) <= 60),
  add column materials text check (length(materials) <= 300),
  add column lead_time text check (length(lead_time) <= 100),
  add column price_from_fils integer check (price_from_fils between 1 and 1000000000);
call sync.rewrite_rows('product_categories',
  $$ '{"group_name": null, "materials": null, "lead_time": null, "price_from_fils": null}' || data $$);

alter table public.maintenance_categories
  add column lead_time text check (length(lead_time) <= 100),
  add column price_from_fils integer check (price_from_fils between 1 and 1000000000);
call sync.rewrite_rows('maintenance_categories',
  $$ '{"lead_time": null, "price_from_fils": null}' || data $$);
