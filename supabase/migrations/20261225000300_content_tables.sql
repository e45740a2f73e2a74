-- What every content table has in common: the change log, row security and grants.

-- Visitors read a row unless it is a draft (`is_draft`) or its parent is one.
create procedure private.register_content(
  table_name text,
  audience text default 'visitors',
  parent_table text default null,
  parent_column text default null
) language plpgsql set search_path = '' as $$
declare
  target regclass := format('public.%I', table_name)::regclass;
  published text := case
    when parent_table is not null then format(
      '%1$I is null or %1$I in (select id from public.%2$I where not is_draft)',
      parent_column, parent_table)
    when exists (select from pg_attribute where attrelid = target and attname = 'is_draft')
      then 'not is_draft'
    else 'true'
  end;
begin
  execute format(
    'create trigger sync_turn before insert or update or delete or truncate on %s
     for each statement execute function sync.before_statement()', target);
  execute format(
    'create trigger sync_log after insert or update or delete on %s
     for each row execute function sync.record_change(%s)',
    target,
    concat_ws(', ', quote_literal(audience), quote_literal(parent_table),
              quote_literal(parent_column)));

  execute format('alter table %s enable row level security', target);
  execute format('revoke all on %s from anon, authenticated, service_role', target);
  execute format(
    'grant select, insert, update, delete on %s to authenticated, service_role', target);
  execute format(
    'create policy "Administrators edit" on %s to authenticated
     using ((select public.is_admin()))', target);

  if audience = 'visitors' then
    execute format('grant select on %s to anon', target);
    execute format(
      'create policy "Visitors read what is published" on %s for select
       to anon, authenticated using (%s)', target, published);
  end if;
end $$;

-- A row that exists at most once gets its id from its natural key, so two devices that create it
-- offline edit one row. The id is the version 3 UUID, in the URL namespace, of the table's name
-- and the columns named as arguments, joined by "/".
create function private.derive_id() returns trigger
language plpgsql set search_path = '' as $$
declare
  natural_key text := tg_table_name;
  key_column text;
  hash bytea;
begin
  foreach key_column in array coalesce(tg_argv, '{}') loop
    natural_key := concat(natural_key, '/', to_jsonb(new) ->> key_column);
  end loop;
  hash := decode(md5(
    uuid_send('6ba7b811-9dad-11d1-80b4-00c04fd430c8') || convert_to(natural_key, 'UTF8')
  ), 'hex');
  hash := set_byte(hash, 6, (get_byte(hash, 6) & 15) | 48);
  hash := set_byte(hash, 8, (get_byte(hash, 8) & 63) | 128);
  new.id := coalesce(new.id, encode(hash, 'hex')::uuid);
  return new;
end $$;

-- In `public` because a check runs with the writer's rights. A host takes 404.html in any folder
-- for that folder's not-found page. Forms are stricter; older sites wrote `_`, `--` and ''.
create function public.is_slug(candidate text) returns boolean
language sql immutable set search_path = '' as $$
  select length(candidate) <= 120 and candidate ~ '^[a-z0-9_-]*$' and candidate <> '404'
$$;

revoke all on all routines in schema private from public;
revoke all on function public.is_slug from public, anon;
grant execute on function public.is_slug to authenticated, service_role;
