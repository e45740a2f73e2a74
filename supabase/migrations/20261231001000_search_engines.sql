-- The codes that Google and Bing ask for. There is room for a whole tag, which the site reads too.
alter table public.site_settings
  add column google_verification text check (length(google_verification) <= 500),
  add column bing_verification text check (length(bing_verification) <= 500);
call sync.rewrite_rows(
  'site_settings', $$ '{"google_verification": null, "bing_verification": null}' || data $$);
