-- The facts about the business that were set in code. Null means the site's default.
-- Only lengths are checked here: the site ignores a value that it cannot read.
alter table public.site_settings
  add column is_name_hidden boolean not null default false,
  add column icon_url text check (length(icon_url) <= 2000),
  add column accent_colour text check (length(accent_colour) <= 50),
  add column founding_year integer,
  add column cr_number text check (length(cr_number) <= 50),
  add column vat_number text check (length(vat_number) <= 50),
  add column service_radius_km integer,
  add column payment_methods text check (length(payment_methods) <= 200);
call sync.rewrite_rows('site_settings', $$ '{
  "is_name_hidden": false, "icon_url": null, "accent_colour": null, "founding_year": null,
  "cr_number": null, "vat_number": null, "service_radius_km": null, "payment_methods": null
}' || data $$);

-- Latitude and longitude share a column, so that a merge cannot take one from each of two edits.
alter table public.contact_info add column map_position text check (length(map_position) <= 2000);
call sync.rewrite_rows('contact_info', $$ '{"map_position": null}' || data $$);
