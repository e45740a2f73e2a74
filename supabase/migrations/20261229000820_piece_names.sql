-- A piece of a page's copy is named with underscores. This renames those that have hyphens, as
-- `shared/src/sync/formats/piece-names.ts` does for a backup or a device. Where a page has one name in
-- two spellings, one row takes the name and the other is left as it is.
do $$
declare
  twins text[] := array(
    select id from (
      select id, row_number() over (
        partition by page_slug, replace(section_identifier, '-', '_')
        order by section_identifier like '%-%', id) as place
      from public.page_content
    ) ranked
    where place > 1);
begin
  call sync.rewrite_rows('page_content', format(
    $rewrite$ case when data ->> 'id' = any (%L::text[]) then data else data || jsonb_build_object(
      'section_identifier', replace(data ->> 'section_identifier', '-', '_')) end $rewrite$,
    twins));
end $$;
