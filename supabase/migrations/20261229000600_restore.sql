-- Restoring a backup. Its rows arrive in small requests and wait in `staged_rows`, and one
-- transaction then puts them all in place.

drop function public.replace_content;

create unlogged table private.staged_rows (
  restore_id uuid not null,
  table_name text not null,
  row_id uuid not null,
  data jsonb not null,
  staged_at timestamptz not null default now(),
  primary key (restore_id, table_name, row_id)
);
alter table private.staged_rows enable row level security;

-- Takes { restore, table, rows }. `restore` is an id that the command makes up for one run.
create function public.stage_restore(request jsonb) returns void
language sql security definer set search_path = '' as $$
  with target as materialized (
    select (request ->> 'restore')::uuid as restore_id, request ->> 'table' as table_name
  )
  insert into private.staged_rows (restore_id, table_name, row_id, data)
  select restore_id, table_name, (data ->> 'id')::uuid, data
  from target, jsonb_array_elements(request -> 'rows') as data
$$;

-- Takes { restore }, and deletes its staged rows. The sweep does the same for a command that was
-- killed. Both take the writers' lock, so that they cannot delete rows that `finish_restore` is
-- using.
create function public.cancel_restore(request jsonb) returns void
language sql security definer set search_path = '' as $$
  select sync.take_turn();
  delete from private.staged_rows where restore_id = (request ->> 'restore')::uuid;
$$;

-- Inserts the staged rows that a table lacks.
create procedure private.insert_staged(of_restore uuid, of_table text)
language plpgsql set search_path = '' as $$
declare
  columns text := (
    select sync.column_list(data) from private.staged_rows
    where restore_id = of_restore and table_name = of_table limit 1);
begin
  if columns is not null then
    execute format(
      'insert into public.%1$I (%2$s)
       select %2$s from (
         select typed.* from private.staged_rows, jsonb_populate_record(null::public.%1$I, data) typed
         where restore_id = $1 and table_name = $2
           and not exists (select from public.%1$I where id = row_id)
       ) absent', of_table, columns)
    using of_restore, of_table;
  end if;
end $$;

-- Stages a table's current rows, for a backup that is older than the table. They must be staged,
-- because replacing a row's parent deletes or unlinks the row.
create procedure private.stage_as_it_is(of_restore uuid, of_table text)
language plpgsql set search_path = '' as $$
declare
  link record;
  orphans uuid[];
begin
  execute format(
    'insert into private.staged_rows select $1, $2, id, to_jsonb(t) from public.%I t', of_table)
  using of_restore, of_table;

  for link in select * from sync.links() where child = of_table loop
    orphans := array(
      select row_id from private.staged_rows staged
      where restore_id = of_restore and table_name = of_table
        and data ->> link.link_column is not null
        and not exists (
          select from private.staged_rows
          where restore_id = of_restore and table_name = link.parent
            and row_id = (staged.data ->> link.link_column)::uuid));
    delete from private.staged_rows
    where restore_id = of_restore and table_name = of_table and row_id = any (orphans)
      and link.is_required;
    update private.staged_rows set data = jsonb_set(data, array[link.link_column], 'null')
    where restore_id = of_restore and table_name = of_table and row_id = any (orphans);
  end loop;
end $$;

-- Takes { rows }, each as "table/id". Adds a deletion entry to the log for each row that it has no
-- entry for, so that `deleted_rows` lists them. The sweep keeps such an entry, and a backup carries
-- it.
create function public.record_deleted(request jsonb) returns void
language sql security definer set search_path = '' as $$
  select sync.take_turn();
  insert into sync.log (table_name, row_id, is_public)
  select distinct of_table, id, false
  from jsonb_array_elements_text(request -> 'rows') as listed,
    split_part(listed, '/', 1) as of_table, cast(split_part(listed, '/', 2) as uuid) as id
  where not exists (select from sync.log where table_name = of_table and row_id = id);
$$;

-- A restore puts back what was recorded, so the triggers that record new events stand aside.
create function private.is_restoring() returns boolean
language sql stable set search_path = '' as $$
  select current_setting('sync.restoring', true) is not distinct from 'yes'
$$;

-- Gives rows the backup's values of these columns, where those are newer: the row has not changed since
-- the backup was taken, and has never held them. The second test works even if a clock is wrong.
-- Nothing is taken for a row that has been sent.
create procedure private.take_newer(of_restore uuid, of_table text, taken_at timestamptz, columns text[])
language plpgsql set search_path = '' as $$
begin
  execute format(
    $sql$ update public.%1$I t
      set (%2$s) = (select %2$s from jsonb_populate_record(null::public.%1$I, staged.data))
      from private.staged_rows staged
      where restore_id = $1 and table_name = $2 and row_id = t.id and to_jsonb(t) ->> 'sent_at' is null
        and not exists (
          select from sync.log entry
          where entry.table_name = $2 and entry.row_id = staged.row_id and (
            entry.changed_at >= $3 or not exists (
              select from unnest($4) field
              where field <> 'is_read' and entry.data -> field is distinct from staged.data -> field))) $sql$,
    of_table, array_to_string(columns, ', '))
  using of_restore, of_table, taken_at, columns;
end $$;

-- The tables that a restore merges and never deletes from, because nobody can ask a customer to
-- write or to answer again.
create function private.merged_tables() returns text[]
language sql immutable set search_path = '' as $$
  select array['contact_form_submissions', 'enquiry_notes', 'quotations']
$$;

-- Returns the ids of the enquiries and notes in the backup that stay erased, and of what they had.
create function private.merge_customers(of_restore uuid, taken_at timestamptz, with_erased boolean)
returns uuid[] language plpgsql set search_path = '' as $$
declare
  enquiries constant text := 'contact_form_submissions';
  offer constant text[] := '{revision, token, title, language, currency, lines, company, customer,
    discount_rate, vat_rate, deposit_rate, valid_until, lead_time, terms, sent_at}';
  last_version bigint := (select coalesce(max(version), 0) from sync.log);
  of_table text;
  erased uuid[];
begin
  perform set_config('sync.restoring', 'yes', true);
  with deleted as (
    select row_id from sync.log
    where table_name in (enquiries, 'enquiry_notes') and is_latest and data is null and not with_erased
  ), dropped as (
    delete from private.staged_rows
    where restore_id = of_restore and table_name = any (private.merged_tables())
      and (row_id in (table deleted) or (data ->> 'enquiry_id')::uuid in (table deleted))
    returning row_id
  )
  select array(select row_id from dropped) into erased;

  call private.take_newer(of_restore, enquiries, taken_at, '{name, email, phone, subject, message, source,
    status, notes, is_read, assignee_id, follow_up_on, replied_at}');
  call private.take_newer(of_restore, 'enquiry_notes', taken_at, '{body, file_key, file_name}');
  call private.take_newer(of_restore, 'quotations', taken_at, offer);

  -- A sending, a withdrawal and an answer cannot be undone, so they count whichever side has them. A
  -- draft that the backup's sending replaces stays in History.
  execute format(
    $sql$ update public.quotations t
      set (%1$s) = (select %1$s from jsonb_populate_record(null::public.quotations, data))
      from private.staged_rows
      where restore_id = $1 and table_name = 'quotations' and row_id = t.id
        and t.sent_at is null and data ->> 'sent_at' is not null $sql$, array_to_string(offer, ', '))
  using of_restore;
  update public.quotations t set withdrawn_at = (data ->> 'withdrawn_at')::timestamptz
  from private.staged_rows
  where restore_id = of_restore and table_name = 'quotations' and row_id = t.id
    and t.withdrawn_at is null and data ->> 'withdrawn_at' is not null;
  update public.quotations t set (answer, answered_at, answered_by, answer_note) = (
    select answer, answered_at, answered_by, answer_note from jsonb_populate_record(null::public.quotations, data))
  from private.staged_rows
  where restore_id = of_restore and table_name = 'quotations' and row_id = t.id
    and t.answer is null and data ->> 'answer' is not null;

  foreach of_table in array private.merged_tables() loop
    call private.insert_staged(of_restore, of_table);
  end loop;

  -- Give these log entries the backup's date, so that a later backup counts as newer than they are.
  update sync.log set changed_at = least(changed_at, taken_at)
  where version > last_version and table_name = any (private.merged_tables());
  perform set_config('sync.restoring', '', true);
  return erased;
end $$;

-- Takes { restore, tables, rows, takenAt, deleted, withErased }, where `tables` names those that
-- the backup has and `rows` counts what was staged. Makes each of them equal to the backup, all or
-- nothing. To devices and to the history, these are ordinary changes. Returns { stillErased }.
--
-- Sequential scans are off, because a query plan made while the log was nearly empty would scan the
-- whole log for each row.
create function public.finish_restore(request jsonb) returns json
language plpgsql security definer
set search_path = '' set timezone = 'UTC' set statement_timeout = '60s' set enable_seqscan = off as $$
declare
  this_restore uuid := request ->> 'restore';
  backed_up text[] := array(select jsonb_array_elements_text(request -> 'tables'));
  of_table text;
  still_erased uuid[];
begin
  for of_table in select unnest(backed_up) except select private.content_tables() loop
    raise 'This database has no table named "%". Apply the newer migrations first.', of_table;
  end loop;
  perform sync.take_turn();
  if (select count(*) from private.staged_rows where restore_id = this_restore)
    is distinct from (request ->> 'rows')::bigint
  then
    raise 'Some of the rows did not arrive, or the database was restarted meanwhile.';
  end if;

  analyze private.staged_rows;
  for of_table in select private.content_tables() loop
    if of_table <> all (backed_up || private.merged_tables()) then
      call private.stage_as_it_is(this_restore, of_table);
    end if;
  end loop;

  -- A row that differs is deleted and inserted. An update would fire the triggers for a rename, and
  -- would not let two rows swap slugs.
  for of_table in select private.content_tables() loop
    continue when of_table = any (private.merged_tables());
    execute format(
      'delete from public.%I t where to_jsonb(t) is distinct from (
         select data from private.staged_rows
         where restore_id = $1 and table_name = $2 and row_id = t.id)', of_table)
    using this_restore, of_table;
    call private.insert_staged(this_restore, of_table);
  end loop;

  -- Carry over the backup's list of deleted rows, so that a new project knows of them too. This comes
  -- first, since an enquiry that was erased while the backup was being made is also among its rows.
  perform public.record_deleted(jsonb_build_object('rows', request -> 'deleted'));
  still_erased := private.merge_customers(
    this_restore, (request ->> 'takenAt')::timestamptz, (request -> 'withErased')::boolean);
  delete from private.staged_rows where restore_id = this_restore;
  return json_build_object('stillErased', still_erased);
end $$;

revoke all on routine
  public.stage_restore, public.cancel_restore, public.finish_restore, private.insert_staged,
  private.stage_as_it_is, private.is_restoring, private.take_newer, private.merged_tables,
  private.merge_customers, public.record_deleted
from public, anon, authenticated;
grant execute on function
  public.stage_restore, public.cancel_restore, public.finish_restore, public.record_deleted
to service_role;
