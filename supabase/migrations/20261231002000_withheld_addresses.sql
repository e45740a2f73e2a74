-- Finds the links to drafts without reading every row.

create index log_drafts on sync.log (table_name) where is_latest and data ->> 'is_draft' = 'true';

-- Whatever follows a slash in a row, and could be a slug or an id. Closing tags are skipped for speed.
create function private.path_parts(data jsonb) returns text[]
language plpgsql immutable strict cost 10000 set search_path = '' as $$
begin
  return array(
    select substr(part[1], 2)
    from regexp_matches(replace(data::text, '</', ' '), '/[a-z0-9_-]+', 'g') as part
    where length(part[1]) <= 200);
end $$;

create index log_path_parts on sync.log using gin (private.path_parts(data)) with (fastupdate = off)
where is_latest and data is not null;

-- The addresses that drafts have, and those that they had while they were published.
create function private.draft_addresses() returns table (prefix text, ending text)
language plpgsql stable set search_path = '' as $$
begin
  -- A table with pages of its own gives that trigger its slug's column, and its addresses' prefix.
  return query select given[2], slug
  from private.trigger_arguments('private.keep_former_address')
  join sync.log draft
    on draft.table_name = of_table and draft.is_latest and draft.data ->> 'is_draft' = 'true',
  unnest(array[draft.data ->> given[1], draft.row_id::text] || array(
    select data ->> given[1] from sync.log
    where table_name = of_table and row_id = draft.row_id and is_public
  )) as slug
  where slug <> '';
end $$;

-- Which of the addresses that published content names are, or were, those of drafts. The publisher
-- leaves out links to them. It is given only what visitors can already read, and is not in the API.
create or replace function private.withheld_addresses(published json) returns text[]
language plpgsql stable security definer set search_path = '' as $$
declare
  drafts text[];
  prefixes text;
begin
  select array_agg(prefix || ending), string_agg(distinct prefix, '|') into drafts, prefixes
  from private.draft_addresses();
  if drafts is null then
    return '{}';
  end if;
  return array(
    select unnest(drafts)
    intersect (
      select (regexp_matches(published::text, format('(?:%s)[a-z0-9_-]+', prefixes), 'g'))[1]
      union select '/blog/' || lower(slug) from public.home_blog_cards where blog_id is null
      union select '/product/' || slug from public.home_products where category_id is null)
    order by 1);
end $$;

revoke all on function private.path_parts, private.draft_addresses from public;
