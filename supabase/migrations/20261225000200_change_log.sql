-- The change log: every write to a content table, in commit order. Devices pull from it, and it is
-- the history and the trash.

create schema sync;
grant usage on schema sync to authenticated;

-- One row, which writers lock. `epoch` tells this database's log from any other.
create table sync.origin (
  only_row boolean primary key default true check (only_row),
  epoch uuid not null default gen_random_uuid()
);
insert into sync.origin default values;

create table sync.log (
  version bigint generated always as identity primary key,
  table_name text not null,
  row_id uuid not null,
  -- The whole row after the change; null once it is deleted.
  data jsonb,
  changed_by uuid,
  changed_at timestamptz not null default clock_timestamp(),
  is_latest boolean not null default true,
  -- Whether a visitor could see the row before or after the change.
  is_public boolean not null,
  -- The row whose deletion deleted or unlinked this one.
  taken_by uuid
);
create index log_history on sync.log (table_name, row_id, version);
create unique index log_latest_of_row on sync.log (table_name, row_id) where is_latest;
create index log_latest on sync.log (version) where is_latest;
create index log_public on sync.log (version) where is_public;
create index log_taken on sync.log (taken_by) where is_latest and taken_by is not null;

alter table sync.origin enable row level security;
alter table sync.log enable row level security;

-- Held until commit, and taken before a version is drawn. Without it a slow transaction could
-- commit a low version after a device's cursor had passed it.
create function sync.take_turn() returns void
language sql security definer set search_path = '' as $$
  select from sync.origin for update
$$;

create function sync.before_statement() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if tg_op = 'TRUNCATE' then
    raise 'Empty % with DELETE: devices are not told of a TRUNCATE', tg_table_name;
  end if;
  perform sync.take_turn();
  return null;
end $$;

-- Asks the log about the parent, because in a cascade the parent's row has already gone.
create function sync.is_published(data jsonb, parent_table text, parent_column text)
returns boolean language sql stable set search_path = '' as $$
  select data is not null
    and (data ->> 'is_draft')::boolean is not true
    and (
      select (parent.data ->> 'is_draft')::boolean
      from sync.log parent
      where parent.table_name = parent_table
        and parent.row_id = (is_published.data ->> parent_column)::uuid
        and parent.data is not null
      order by parent.version desc
      limit 1
    ) is not true
$$;

-- Arguments: the audience ('visitors' or 'admins'), then any parent's table and column.
create function sync.record_change() returns trigger
language plpgsql security definer set search_path = '' set timezone = 'UTC' as $$
declare
  -- The trigger's own name type has the "C" collation, which would miss the indexes.
  changed_table text := tg_table_name::text collate "default";
  changed_id uuid := coalesce(new.id, old.id);
  after_change jsonb := to_jsonb(new);
  previous sync.log;
  taker uuid;
begin
  if new.id <> old.id then
    raise 'The id of a row in % cannot be changed', changed_table;
  end if;

  -- Compared with the log and not with OLD, so that after adding a column a migration can send
  -- devices the new shape with: update <table> set id = id where true.
  select * into previous from sync.log
  where table_name = changed_table and row_id = changed_id and is_latest;
  if previous.data = after_change then
    return null;
  end if;
  update sync.log set is_latest = false where version = previous.version;

  -- What visitors never see, such as an enquiry's personal data, goes with its row. The entries
  -- stay, since a cursor may name one.
  if tg_op = 'DELETE' and tg_argv[0] = 'admins' then
    update sync.log set data = null where table_name = changed_table and row_id = changed_id;
  end if;

  if previous.data ->> tg_argv[2] is not null and after_change ->> tg_argv[2] is null then
    execute format('select $1 where not exists (select from public.%I where id = $1)', tg_argv[1])
    into taker using (previous.data ->> tg_argv[2])::uuid;
  elsif tg_op = 'DELETE' then
    -- Set by a push, for rows that go together without a foreign key, as a page and its copy do.
    taker := nullif(nullif(current_setting('sync.deleted_first', true), '')::uuid, changed_id);
  end if;

  insert into sync.log (table_name, row_id, data, changed_by, taken_by, is_public)
  values (
    changed_table, changed_id, after_change, auth.uid(), taker,
    tg_argv[0] = 'visitors' and (
      sync.is_published(previous.data, tg_argv[1], tg_argv[2])
      or sync.is_published(after_change, tg_argv[1], tg_argv[2])
    )
  );
  return null;
end $$;

-- Removing an administrator waits for a push under way, so that inside a push a row that cannot
-- be seen is a row that was deleted.
create trigger sync_turn before update or delete on public.admins
for each statement execute function sync.before_statement();

revoke all on all functions in schema sync from public;
grant execute on function sync.take_turn to authenticated;
