-- A home tile or card that is linked to a category or a post shows that row's present values
-- wherever its own columns are null, and is deleted and restored with it.

drop function private.delete_with_draft cascade;
alter table public.home_products
  alter column category_name drop not null,
  add constraint home_products_named_check check (category_id is not null or category_name is not null),
  drop constraint home_products_category_id_fkey,
  add foreign key (category_id) references public.product_categories on delete cascade;
alter table public.home_blog_cards
  drop constraint home_blog_cards_blog_id_fkey,
  add foreign key (blog_id) references public.blogs on delete cascade;

-- These two match a tile that has no link to a category, as `shared/src/site/catalogue/match-category.ts`
-- does for the site. A draft is matched only by its slug.
create function private.meaningful_words(name text) returns text[]
language sql immutable set search_path = '' as $$
  select nullif(array(
    select word from regexp_split_to_table(lower(name), '[\s[:punct:]]+') as whole,
      regexp_replace(whole, 's$', '') as word
    where whole <> '' and word !~ '^(and|with|the|for|wood|wooden|custom|design|furniture|bahrain)$'
  ), '{}')
$$;

create function private.match_category(tile_name text, tile_slug text) returns uuid
language sql stable set search_path = '' as $$
  with tried as (
    select id, created_at, case
      when is_draft then case when category_slug = nullif(tile_slug, '') then 4 end
      when category_name = tile_name then 1
      when theirs = case mine
        when 'outdoor wooden furniture' then 'outdoor furniture'
        when 'western wooden doors' then 'modern design doors'
        when 'western design doors' then 'modern design doors' end then 2
      when theirs = mine then 3
      when category_slug = nullif(tile_slug, '') then 4
      when private.meaningful_words(mine) <@ private.meaningful_words(theirs)
        or private.meaningful_words(mine) @> private.meaningful_words(theirs) then 5
    end as step
    from public.product_categories,
      lower(trim(regexp_replace(tile_name, '\s+', ' ', 'g'))) as mine,
      lower(trim(regexp_replace(category_name, '\s+', ' ', 'g'))) as theirs
  )
  select id from tried
  where step < 5 or (step = 5 and (select count(*) from tried where step = 5) = 1)
  order by step, created_at, id
  limit 1
$$;

-- The id of the row that a tile or card shows.
create function private.subject_of(of_table text, data jsonb) returns uuid
language sql stable set search_path = '' as $$
  select case of_table
    when 'home_products' then coalesce(
      (data ->> 'category_id')::uuid, private.match_category(data ->> 'category_name', data ->> 'slug'))
    else coalesce(
      (data ->> 'blog_id')::uuid,
      (select id from public.blogs where slug = data ->> 'slug'),
      (select id from public.blogs where slug = substring(data ->> 'link' from '^/blog/([^/]+)/?$')))
  end
$$;

-- The changes that link a tile or card to its subject. One that has no slug, or no title, is left off
-- the home page. An empty text keeps it so, where a null would take the subject's value.
create function private.linked_to(of_table text, data jsonb, subject uuid) returns jsonb
language sql immutable set search_path = '' as $$
  select case when data ->> link is null
    then jsonb_build_object(link, subject, needed, coalesce(data ->> needed, '')) else '{}' end
  from (values ('home_products', 'category_id', 'slug'), ('home_blog_cards', 'blog_id', 'title'))
    as grids (name, link, needed)
  where name = of_table
$$;

-- The columns of a tile or card that only repeat its subject's, as an object of nulls.
create function private.copies_in(data jsonb, subject jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select coalesce(jsonb_object_agg(own, null), '{}')
  from (values
    ('category_name', 'category_name'), ('title', 'title'), ('alt_text', 'alt_text'),
    ('slug', 'category_slug'), ('slug', 'slug'), ('description', 'excerpt'), ('date', 'date'),
    ('image_url', 'category_image_url'), ('image_url', 'featured_image_url'), ('image_url', 'image_url'),
    ('excerpt', 'excerpt'), ('image', 'featured_image_url'), ('image_alt', 'alt_text')
  ) as pair (own, theirs)
  where data ->> own = nullif(subject ->> theirs, '')
$$;

-- The table API and the import may write a tile or card as a copy, and with no link. Such a row is
-- stored as it was sent. Just before its subject changes, this links it and empties the copies.
-- Argument: the table of tiles or cards.
create function private.link_copies() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  grid text := tg_argv[0] collate "default";
  shown jsonb;
  changes jsonb;
begin
  for shown in execute format(
    'select to_jsonb(t) from public.%1$I t where private.subject_of(%1$L, to_jsonb(t)) = $1', grid)
    using old.id
  loop
    changes := private.linked_to(grid, shown, old.id) || private.copies_in(shown, to_jsonb(old));
    continue when changes = '{}';
    execute format(
      'update public.%1$I set (%2$s) = (select %2$s from jsonb_populate_record(null::public.%1$I, $1))
       where id = $2', grid, sync.column_list(changes))
    using changes, (shown ->> 'id')::uuid;
  end loop;

  -- Earlier versions too, so that a row which comes back from History or Trash still follows.
  update sync.log
  set data = data || private.linked_to(grid, data, old.id) || private.copies_in(data, to_jsonb(old))
  where table_name = grid and not is_latest and data is not null
    and private.subject_of(grid, data) = old.id
    and private.copies_in(data, to_jsonb(old)) <> '{}';
  return coalesce(new, old);
end $$;

-- It is skipped when a tile's own trigger is changing the category, as that tile is not yet logged.
create trigger link_copies
before update of category_name, category_slug, category_image_url, image_url, alt_text, is_draft
  or delete on public.product_categories
for each row when (pg_trigger_depth() = 0) execute function private.link_copies('home_products');
create trigger link_copies
before update of title, slug, excerpt, date, featured_image_url, image_url, alt_text, is_draft
  or delete on public.blogs
for each row execute function private.link_copies('home_blog_cards');

-- A tile's new slug becomes its category's. If another category has it, the tile's change fails. A
-- tile that is unlinked or renamed in the same change is becoming a page of its own, and moves nothing.
create or replace function private.copy_slug_to_category() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.product_categories set category_slug = new.slug
  where id = coalesce(new.category_id, (
    select id from public.product_categories
    where old.category_id is null and category_name = old.category_name
      and category_name = new.category_name
    order by created_at, id
    limit 1
  ));
  return null;
end $$;

-- Arguments: the slug's column, and the path that comes before it. Visitors can read redirects, so
-- a draft's new address is not written until it is published.
create or replace function private.keep_former_address() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  renamed text := tg_argv[1] || coalesce(nullif(to_jsonb(new) ->> tg_argv[0], ''), new.id::text);
  former text;
begin
  if not sync.is_published(to_jsonb(new), 'product_categories', 'category_id') then
    return null;
  end if;
  select tg_argv[1] || nullif(data ->> tg_argv[0], '') into former from sync.log
  where table_name = tg_table_name::text collate "default" and row_id = new.id
    and is_public and data is not null and (data ->> 'is_draft')::boolean is not true
  order by version desc
  limit 1;
  if former is null or former = renamed then
    return null;
  end if;
  -- A tile's former slug may be a category's, and that address then stays the category's.
  if tg_table_name = 'home_products' and exists (
    select from public.product_categories where tg_argv[1] || category_slug = former
  ) then
    return null;
  end if;

  delete from public.redirects where from_path = renamed;
  update public.redirects set to_path = renamed where to_path = former;
  insert into public.redirects (id, from_path, to_path) values (gen_random_uuid(), former, renamed)
  on conflict (from_path) do update set to_path = excluded.to_path;
  return null;
end $$;

revoke all on function
  private.meaningful_words, private.match_category, private.subject_of, private.linked_to,
  private.copies_in, private.link_copies
from public;

-- The rest mends the tiles and cards that are already stored.
do $$
declare
  grid record;
  orphan record;
begin
  for grid in select * from (values
    ('home_products', 'category_id', 'product_categories', 'slug'),
    ('home_blog_cards', 'blog_id', 'blogs', 'title')
  ) as grids (of_table, link_column, subject_table, needed_column) loop
    -- One that was unlinked by its subject's deletion, and has not been edited or found another
    -- subject since, joins it in Trash.
    for orphan in
      select version, row_id, taken_by from sync.log entry
      where table_name = grid.of_table and is_latest and data is not null
        and private.subject_of(grid.of_table, data) is null
        and exists (select from sync.log where row_id = entry.taken_by and data is not null)
        and not exists (select from sync.log where row_id = entry.taken_by and is_latest and data is not null)
    loop
      execute format('delete from public.%I where id = $1', grid.of_table) using orphan.row_id;
      update sync.log set taken_by = orphan.taken_by where row_id = orphan.row_id and is_latest;
      update sync.log set data = data || jsonb_build_object(grid.link_column, orphan.taken_by)
      where version = orphan.version;
    end loop;

    -- A linked one with no slug or no title stays off the home page, as in `linked_to`.
    call sync.rewrite_rows(grid.of_table, format(
      $rewrite$ case when data ->> %1$L is not null and data ->> %2$L is null
        then data || jsonb_build_object(%2$L, '') else data end $rewrite$,
      grid.link_column, grid.needed_column));

    -- A value that the subject once had, and no longer has, is an outdated copy.
    call sync.rewrite_rows(grid.of_table, format(
      $rewrite$ data || coalesce((
        select (
          select private.linked_to(%1$L, data, subject.id) || jsonb_object_agg(outdated, null)
          from (
            select entry.data as version from sync.log entry
            where table_name = %2$L and row_id = subject.id
          ) earlier, jsonb_object_keys(private.copies_in(data, version)) as outdated
          where not private.copies_in(data, to_jsonb(subject)) ? outdated)
        from public.%2$I subject where subject.id = private.subject_of(%1$L, data)), '{}') $rewrite$,
      grid.of_table, grid.subject_table));
  end loop;
end $$;
