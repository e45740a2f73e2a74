-- The codes that Google and Bing ask for. There is room for a whole tag, which the site reads too.
alter table public.site_settings
  add column google_verification text check (length(google_verification) <= 500),
  add column bing_verification text check (length(bing_verification) <= 500);
call sync.rewrite_rows(
  'site_settings', $$ '{"google_verification": null, "bing_verification": null}' || data $$);

-- Any row that has a page of its own can keep that page out of search engines.
do $$
declare
  of_table text;
begin
  foreach of_table in array array[
    'pages', 'product_categories', 'maintenance_categories', 'projects', 'blogs'
  ] loop
    execute format('alter table public.%I add column is_noindex boolean not null default false', of_table);
    call sync.rewrite_rows(of_table, $sql$ '{"is_noindex": false}' || data $sql$);
  end loop;
end $$;
