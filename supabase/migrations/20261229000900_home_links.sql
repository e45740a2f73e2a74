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

-- The id of the row that a tile or card shows. One with no link is matched by its name or its slug,
-- unless the home page leaves it out because it has no slug or no title.
create function private.subject_of(of_table text, data jsonb) returns uuid
language sql stable set search_path = '' as $$
  select case of_table
    when 'home_products' then coalesce((data ->> 'category_id')::uuid, (
      select id from public.product_categories,
        lateral (select not is_draft
          and lower(trim(category_name)) = lower(trim(data ->> 'category_name'))) named (is_named)
      where data ->> 'slug' <> '' and (is_named or category_slug = data ->> 'slug')
      order by is_named desc, category_name = data ->> 'category_name' desc, created_at, id
      limit 1))
    else coalesce((data ->> 'blog_id')::uuid, (
      select id from public.blogs where slug = data ->> 'slug' and data ->> 'title' ~ '\S'))
  end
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
  where data ->> own = subject ->> theirs
$$;

-- The table API and the import may write a tile or card as a copy, and with no link. Such a row is
-- stored as it was sent. Just before its subject changes, this links it and empties the copies.
-- Arguments: the table of tiles or cards, and its link's column.
create function private.link_copies() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  data jsonb;
  changes jsonb;
begin
  for data in execute format(
    'select to_jsonb(t) from public.%1$I t
     where coalesce(%2$I, private.subject_of(%1$L, to_jsonb(t))) = $1', tg_argv[0], tg_argv[1])
    using old.id
  loop
    changes := private.copies_in(data, to_jsonb(old)) || jsonb_build_object(tg_argv[1], old.id);
    execute format(
      'update public.%1$I set (%2$s) = (select %2$s from jsonb_populate_record(null::public.%1$I, $1))
       where id = $2', tg_argv[0], sync.column_list(changes))
    using changes, (data ->> 'id')::uuid;
  end loop;
  return coalesce(new, old);
end $$;

-- It is skipped when a tile's own trigger is changing the category, as that tile is not yet logged.
create trigger link_copies before update or delete on public.product_categories
for each row when (pg_trigger_depth() = 0)
execute function private.link_copies('home_products', 'category_id');
create trigger link_copies before update or delete on public.blogs
for each row execute function private.link_copies('home_blog_cards', 'blog_id');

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

revoke all on function private.subject_of, private.copies_in, private.link_copies from public;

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
    -- One that was unlinked by its subject's deletion, and not edited since, joins it in Trash.
    for orphan in
      select version, row_id, taken_by from sync.log entry
      where table_name = grid.of_table and is_latest and data is not null
        and exists (select from sync.log where row_id = entry.taken_by and data is not null)
        and not exists (select from sync.log where row_id = entry.taken_by and is_latest and data is not null)
    loop
      execute format('delete from public.%I where id = $1', grid.of_table) using orphan.row_id;
      update sync.log set taken_by = orphan.taken_by where row_id = orphan.row_id and is_latest;
      update sync.log set data = data || jsonb_build_object(grid.link_column, orphan.taken_by)
      where version = orphan.version;
    end loop;

    -- One with no slug or no title was left off the home page, and stays off by losing its link. In
    -- the others, a value that the subject once had, and no longer has, is an outdated copy.
    call sync.rewrite_rows(grid.of_table, format(
      $rewrite$ data || coalesce((
        select case
          when coalesce(data ->> %3$L, '') !~ '\S' then
            case when not subject.is_draft then jsonb_build_object(%2$L, null) end
          else (
            select jsonb_object_agg(outdated, null) || jsonb_build_object(%2$L, subject.id)
            from (
              select entry.data as version from sync.log entry where table_name = %4$L and row_id = subject.id
            ) earlier, jsonb_object_keys(private.copies_in(data, version)) as outdated
            where not private.copies_in(data, to_jsonb(subject)) ? outdated)
          end
        from public.%4$I subject where subject.id = private.subject_of(%1$L, data)), '{}') $rewrite$,
      grid.of_table, grid.link_column, grid.needed_column, grid.subject_table));
  end loop;
end $$;
