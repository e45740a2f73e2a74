-- The Arabic edition. Each field that visitors read has two siblings: `<column>_ar` for its Arabic,
-- and `<column>_ar_digest` for the English that this was made from. They are columns, so that they
-- merge one by one. `shared/src/content/translation.ts` makes and reads the digests.

-- The words in a value. The addresses of pictures, and the links in a page's JSON, are not words.
create function private.words_in(value jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select case when jsonb_typeof(value) in ('object', 'array') then (
    select jsonb_agg(pair -> 'value')
    from jsonb_path_query(value, 'strict $.** ? (@.type() == "object").keyvalue()') as pair
    where pair ->> 'value' ~ '\S' and pair ->> 'key' in (
      'alt_text', 'answer', 'background_image_alt', 'button_text', 'category_name', 'description',
      'excerpt', 'headline', 'image_alt', 'question', 'section_title', 'subheadline', 'subtitle', 'title')
  ) else to_jsonb(nullif(
    btrim(regexp_replace(value #>> '{}', ' src="[^"]*"', '', 'g'), E' \t\r\n'), '')) end
$$;

-- A translation that is written with no digest, as by the table API or the import, counts as
-- current. When its English then changes, it gets a digest that matches no English.
create function private.keep_digests() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  before jsonb := to_jsonb(old);
  after jsonb := to_jsonb(new);
  changes jsonb := '{}';
  digest text;
  arabic text;
  english text;
begin
  for digest in select key from jsonb_object_keys(after) as key where key like '%\_ar\_digest' loop
    arabic := left(digest, -length('_digest'));
    english := left(arabic, -length('_ar'));
    continue when after -> digest <> before -> digest
      or (after -> arabic = before -> arabic and after -> english = before -> english);
    if private.words_in(after -> arabic) is distinct from private.words_in(before -> arabic) then
      changes := changes || jsonb_build_object(digest, null);
    elsif after ->> digest is null and after ->> arabic is not null
      and private.words_in(after -> english) is distinct from private.words_in(before -> english)
      -- The database empties a tile's copy of its subject's words by itself. They stay the same.
      and pg_trigger_depth() = 1
    then
      changes := changes || jsonb_build_object(digest, 'earlier');
    end if;
  end loop;
  return case changes when '{}' then new else jsonb_populate_record(new, changes) end;
end $$;

-- Gives each of these columns its siblings. The Arabic has the type and the limit of the English.
create procedure private.translate_columns(of_table text, columns text)
language plpgsql set search_path = '' as $$
declare
  target regclass := format('public.%I', of_table)::regclass;
  english text;
  kind text;
  longest text;
  additions text[];
  blanks jsonb := '{}';
begin
  foreach english in array regexp_split_to_array(trim(columns), '\s+') loop
    select atttypid::regtype::text, substring(pg_get_constraintdef(limits.oid) from '<= (\d+)')
    into strict kind, longest
    from pg_attribute
    join pg_constraint limits on conrelid = target and conname = format('%s_%s_check', of_table, english)
    where attrelid = target and attname = english;
    additions := additions || format(case kind
      when 'jsonb' then $sql$ add column %1$I jsonb constraint %3$I check (
        length(%1$I #>> '{}') <= %2$s and not jsonb_path_exists(%1$I, 'strict $.**{100}')) $sql$
      else 'add column %1$I text constraint %3$I check (length(%1$I) <= %2$s)' end,
      english || '_ar', longest, format('%s_%s_ar_check', of_table, english)
    ) || format('add column %1$I text check (length(%1$I) <= 1000)', english || '_ar_digest');
    blanks := blanks || jsonb_build_object(english || '_ar', null, english || '_ar_digest', null);
  end loop;
  execute format('alter table %s %s', target, array_to_string(additions, ', '));
  execute format(
    'create or replace trigger keep_digests before update on %s
     for each row execute function private.keep_digests()', target);
  -- A new site has no rows to rewrite.
  if exists (select from sync.log where table_name = of_table) then
    call sync.rewrite_rows(of_table, format('%L::jsonb || data', blanks));
  end if;
end $$;

revoke all on routine private.words_in, private.keep_digests, private.translate_columns from public;

do $$
declare
  seo constant text := ' seo_title seo_description seo_keywords';
  listed record;
begin
  for listed in select * from (values
    ('about_team', 'name role bio alt_text'),
    ('blogs', 'title author excerpt alt_text content body_content image_alt' || seo),
    ('contact_info', 'address'),
    ('downloads', 'title'),
    ('home_blog_cards', 'title description alt_text'),
    ('home_products', 'category_name alt_text'),
    ('home_services', 'title description alt_text'),
    ('maintenance_categories', 'category_name service_name alt_text lead_time' || seo),
    ('maintenance_category_details', 'description' || seo),
    ('maintenance_gallery', 'alt_text caption'),
    ('menu_items', 'label'),
    ('notices', 'text'),
    ('page_content', 'content_value'),
    ('page_gallery', 'alt_text caption'),
    ('pages', 'title hero faq services products blog seo_image_alt' || seo),
    ('product_categories', 'category_name product_name alt_text group_name materials lead_time' || seo),
    ('product_category_details',
      'description product_name seo_block_title seo_block_first seo_block_second seo_block_tags' || seo),
    ('product_gallery', 'alt_text caption'),
    ('project_gallery', 'alt_text caption'),
    ('projects', 'title story place timbers before_alt_text after_alt_text' || seo),
    ('site_settings', 'company_name tagline payment_methods'),
    ('special_hours', 'label'),
    ('testimonials', 'quote name')
  ) as tables (of_table, columns) loop
    call private.translate_columns(listed.of_table, listed.columns);
  end loop;
end $$;

-- The edition is on for a new site, which may have no settings yet. A site that is already in use
-- keeps it off until its owner has translated it, and needs a row to say so.
alter table public.site_settings add column is_arabic_published boolean not null default false;
call sync.rewrite_rows('site_settings', $$ '{"is_arabic_published": false}' || data $$);
insert into public.site_settings (primary_phone)
select (select phone from public.contact_info)
where (exists (select from sync.log) or exists (select from public.admins))
  and not exists (select from public.site_settings);
alter table public.site_settings alter column is_arabic_published set default true;
