-- Upgrades. Stored rows are migrated, and an app of another version is refused until it updates.

-- The protocol check that each of the admin's sync calls makes first. The number is `protocol` in
-- `shared/src/sync/protocol.ts`. The refusal is an HTTP 400, on which every version of the app
-- keeps its work and shows the message. The detail tells the app which side is the older one.
create function sync.require_protocol(protocol integer) returns void
language plpgsql stable set search_path = '' as $$
declare
  own constant integer := 2;
begin
  perform sync.require_admin();
  if protocol is distinct from own then
    raise using hint = 'update-needed', detail = own::text, message =
      'This app needs an update. Your work is safe on this device. Close and reopen the app, then tap Update.';
  end if;
end $$;

-- An upgrade may change the operations of a mutation that has already been applied. Its receipt
-- then has no digest, and the mutation is known by its id alone.
alter table sync.receipts alter column digest drop not null;

-- How a migration changes stored rows. `expression` is SQL that makes a row's new JSON from its old
-- JSON, which is named `data`. It is applied to the table and to every version in the log, so History
-- and Trash open with the new shape, and no history entry or change date is added. The new epoch
-- makes each device pull everything again.
create procedure sync.rewrite_rows(of_table text, expression text)
language plpgsql set search_path = '' set timezone = 'UTC' as $$
declare
  target regclass := format('public.%I', of_table)::regclass;
  columns text := (
    select string_agg(quote_ident(attname), ', ') from pg_attribute
    where attrelid = target and attnum > 0 and not attisdropped);
begin
  perform sync.take_turn();
  execute format('alter table %s disable trigger user', target);
  execute format(
    'update %1$s stored set (%2$s) = (select %2$s from jsonb_populate_record(null::%1$s, changed.after))
     from (select row_id, data, %3$s as after
           from (select id as row_id, to_jsonb(t) as data from %1$s t) as present) as changed
     where stored.id = changed.row_id and changed.after <> changed.data',
    target, columns, expression);
  execute format('alter table %s enable trigger user', target);

  execute format(
    'update sync.log set data = %1$s
     where table_name = $1 and not is_latest and data is not null and data <> (%1$s)', expression)
  using of_table;
  execute format(
    'update sync.log set data = to_jsonb(t) from %s t
     where table_name = $1 and row_id = t.id and is_latest and data <> to_jsonb(t)', target)
  using of_table;

  update sync.receipts set digest = null where digest is not null;
  update sync.origin set epoch = gen_random_uuid() where only_row;
end $$;

-- History and Trash get the protocol check too.
alter function public.record_history set schema sync;
alter function public.list_trash set schema sync;

create function public.record_history(request jsonb, protocol integer default null) returns json
language plpgsql stable security definer set search_path = '' as $$
begin
  perform sync.require_protocol(protocol);
  return sync.record_history(request);
end $$;

create function public.list_trash(request jsonb default '{}', protocol integer default null)
returns json language plpgsql stable security definer set search_path = '' as $$
begin
  perform sync.require_protocol(protocol);
  return sync.list_trash(request);
end $$;

revoke all on routine
  sync.require_protocol, sync.rewrite_rows, sync.record_history, sync.list_trash,
  public.record_history, public.list_trash
from public, anon, authenticated, service_role;
grant execute on function sync.require_protocol, public.record_history, public.list_trash
to authenticated;
