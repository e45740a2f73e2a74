-- A device numbers a list as it last saw it, so the server may have given the same positions to
-- other rows since. These functions run after a mutation's operations, and make room.

-- The rows that share a list with this one: its table, its menu, or those with the same required parent.
create function sync.list_with(of_table text, of_id uuid) returns table (id uuid, place integer)
language plpgsql stable set search_path = '' as $$
begin
  return query execute format(
    'select other.id, other.position from public.%1$I own join public.%1$I other on %2$s
     where own.id = $1 order by other.position, other.created_at, other.id',
    of_table,
    coalesce(case of_table when 'menu_items' then 'other.menu = own.menu' end, (
      select string_agg(format('other.%1$I = own.%1$I', link_column), ' and ')
      from sync.links()
      join pg_attribute on attrelid = to_regclass('public.' || quote_ident(child))
        and attname = link_column
      where child = of_table and is_required and attnotnull
    ), 'true')
  ) using of_id;
end $$;

-- These rows keep their positions. Any other row in the way moves down, and pushes those after it.
-- But if that would move a row that the caller may not change, these rows go to the end instead.
create function sync.make_room(of_table text, placed uuid[]) returns void
language plpgsql set search_path = '' as $$
declare
  taken integer[];
  other record;
  free integer;
  last_moved integer;
  members uuid[];
  moved uuid[];
  places integer[];
  is_allowed boolean;
begin
  -- Once for each list that the rows are in.
  while cardinality(placed) > 0 loop
    select array_agg(id), array_agg(place) filter (where id = any (placed))
    into members, taken from sync.list_with(of_table, placed[1]);
    last_moved := null;
    moved := '{}';
    places := '{}';
    for other in
      select * from sync.list_with(of_table, placed[1]) where id <> all (placed) and place is not null
    loop
      free := greatest(other.place, last_moved + 1);
      while free = any (taken) loop
        free := free + 1;
      end loop;
      continue when free = other.place;
      moved := moved || other.id;
      places := places || free;
      last_moved := free;
    end loop;
    if moved <> '{}' and not sync.may_write(of_table) then
      execute format(
        'select bool_and(sync.may_change(%1$L, to_jsonb(t))) from public.%1$I t where id = any ($1)', of_table)
      into is_allowed using moved;
      if not is_allowed then
        select array_agg(id), array_agg(last_place + turn) into moved, places
        from (
          select id, row_number() over (order by place) as turn
          from sync.list_with(of_table, placed[1]) where id = any (placed)
        ) own, (
          select max(place) as last_place from sync.list_with(of_table, placed[1]) where id <> all (placed)
        ) others;
      end if;
    end if;
    -- One statement, because a photo put first moves the whole gallery.
    if moved <> '{}' then
      execute format(
        'update public.%I own set position = move.place
         from unnest($1, $2) as move (id, place) where own.id = move.id', of_table)
      using moved, places;
    end if;
    placed := array(select unnest(placed[2:]) except select unnest(members));
  end loop;
end $$;

-- Places a row that its device added at the end of a list. It follows `after_id`, the row that the
-- device added just before it, so that two devices' batches do not interleave. With no such row,
-- it goes last if its position is taken.
create function sync.append_row(of_table text, row_id uuid, after_id uuid) returns void
language plpgsql set search_path = '' as $$
declare
  sent integer;
  wanted integer;
begin
  with list as (select * from sync.list_with(of_table, row_id))
  select own.place, greatest(own.place, coalesce(
    (select place + 1 from list where id = after_id),
    (select max(place) + 1 from list having count(*) filter (where place = own.place) > 1)))
  into sent, wanted
  from list own where own.id = row_id;
  if wanted <> sent then
    execute format('update public.%I set position = $1 where id = $2', of_table) using wanted, row_id;
  end if;
end $$;

create function sync.settle_positions(operations jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  operation jsonb;
  list record;
begin
  for operation in select * from jsonb_array_elements(operations) where value ? 'append' loop
    perform sync.append_row(
      operation ->> 'table', (operation ->> 'id')::uuid, (operation #>> '{append,after}')::uuid);
  end loop;
  -- A restored row takes back the position that it had. One at 0, the column's default, was never
  -- placed, and returns among the others at 0.
  for list in
    select value ->> 'table' as of_table, array_agg((value ->> 'id')::uuid) as placed
    from jsonb_array_elements(operations)
    where value #>> '{values,position}' is not null
      or (value ->> 'kind' = 'restore' and value #>> '{base,position}' <> '0')
    group by 1
  loop
    perform sync.make_room(list.of_table, list.placed);
  end loop;
end $$;

revoke all on function sync.list_with, sync.make_room, sync.append_row, sync.settle_positions
from public;
grant execute on function sync.list_with, sync.make_room, sync.append_row, sync.settle_positions
to authenticated;
