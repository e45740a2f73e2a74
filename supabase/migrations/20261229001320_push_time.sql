-- A hosted project ends a signed-in account's statement after 8 s. A mutation is atomic, so one that
-- changes thousands of rows has to fit in a single statement.

-- The API applies a function's own limit in place of the role's. This one is under the 20 s for
-- which a device waits, so the device hears of a timeout and does not take it for a lost signal.
alter function public.sync_push set statement_timeout = '15s';

-- This runs for each row written. PL/pgSQL keeps the query's plan, where SQL would plan each call.
-- It asks the log about the parent, because in a cascade the parent's row has already gone.
create or replace function sync.is_published(data jsonb, parent_table text, parent_column text)
returns boolean language plpgsql stable set search_path = '' as $$
begin
  return is_published.data is not null
    and (is_published.data ->> 'is_draft')::boolean is not true
    and (
      select (parent.data ->> 'is_draft')::boolean
      from sync.log parent
      where parent.table_name = parent_table
        and parent.row_id = (is_published.data ->> parent_column)::uuid
        and parent.data is not null
      order by parent.version desc
      limit 1
    ) is not true;
end $$;
