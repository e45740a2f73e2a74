-- What the publisher reads.

-- The last change that a visitor could notice. Drafts and enquiries do not move it. The time
-- tells a version from the same number drawn again after a restore.
create function public.site_version() returns json
language sql stable security definer set search_path = '' set timezone = 'UTC' as $$
  select coalesce(
    (select json_build_object('version', version, 'changedAt', changed_at)
     from sync.log where is_public order by version desc limit 1),
    json_build_object('version', 0, 'changedAt', null)
  )
$$;

-- When each published row last changed, by "table/id", for the sitemap. Gallery rows are left out:
-- they are most of the log, and carry their own `created_at`.
create function public.site_change_dates() returns json
language sql stable security definer set search_path = '' set timezone = 'UTC' as $$
  select coalesce(json_object_agg(table_name || '/' || row_id, changed_at), '{}')
  from sync.log
  where is_latest and is_public and data is not null and table_name not like '%\_gallery'
    and (data ->> 'is_draft')::boolean is not true
    and coalesce(data ->> 'category_id', data ->> 'blog_id', '') not in (
      select row_id::text from sync.log where is_latest and data ->> 'is_draft' = 'true')
$$;

-- Which of the addresses that published content names are, or were, those of drafts. The publisher
-- leaves out links to them. It is given only what visitors can already read, and is not in the API.
create function private.withheld_addresses(published json) returns text[]
language plpgsql stable security definer set search_path = '' as $$
declare
  drafts text[] := array(
    select prefix || ending
    from (
      select '/blog/' as prefix, id, slug from public.blogs where is_draft
      union all
      select '/product/', id, category_slug from public.product_categories where is_draft
      union all
      select '/building-maintenance-services/', id, category_slug
      from public.maintenance_categories where is_draft
    ) draft, unnest(array[slug, id::text] || array(
      select coalesce(data ->> 'slug', data ->> 'category_slug') from sync.log
      where table_name in ('blogs', 'maintenance_categories', 'product_categories')
        and row_id = draft.id and is_public
    )) as ending
    where ending <> '');
begin
  if drafts = '{}' then
    return drafts;
  end if;
  return array(
    select unnest(drafts)
    intersect (
      select (regexp_matches(
        published::text, '/(?:blog|product|building-maintenance-services)/[a-z0-9_-]+', 'g'))[1]
      union select '/blog/' || lower(slug) from public.home_blog_cards where blog_id is null
      union select '/product/' || slug from public.home_products where category_id is null)
    order by 1);
end $$;

-- All published content from one database snapshot. Row security does the filtering, so only
-- visitors may call it: an administrator's call would include drafts.
create function public.site_snapshot() returns json
language sql stable set search_path = '' set timezone = 'UTC' as $$
  select json_build_object(
    'version', public.site_version(),
    'changeDates', public.site_change_dates(),
    'withheld', private.withheld_addresses(tables),
    'tables', tables
  )
  from (
    select json_build_object(
      'about_team', array(select t from public.about_team t),
      'blogs', array(select t from public.blogs t),
      'contact_info', array(select t from public.contact_info t),
      'home_blog_cards', array(select t from public.home_blog_cards t),
      'home_products', array(select t from public.home_products t),
      'home_services', array(select t from public.home_services t),
      'maintenance_categories', array(select t from public.maintenance_categories t),
      'maintenance_category_details', array(select t from public.maintenance_category_details t),
      'maintenance_gallery', array(select t from public.maintenance_gallery t),
      'page_content', array(select t from public.page_content t),
      'pages', array(select t from public.pages t),
      'product_categories', array(select t from public.product_categories t),
      'product_category_details', array(select t from public.product_category_details t),
      'product_gallery', array(select t from public.product_gallery t),
      'redirects', array(select t from public.redirects t),
      'site_settings', array(select t from public.site_settings t)
    ) as tables
    -- Or the tables would be read once for each use above.
    offset 0
  ) published
$$;

revoke all on function public.site_version, public.site_change_dates, public.site_snapshot
from public, authenticated, service_role;
grant execute on function public.site_change_dates, public.site_snapshot to anon;
grant execute on function public.site_version to anon, authenticated, service_role;
revoke all on function private.withheld_addresses from public;
grant usage on schema private to anon;
grant execute on function private.withheld_addresses to anon;
