-- How a device hears of changes.

-- Row security alone would answer a removed administrator with "no rows", which looks like success.
create function sync.require_admin() returns void
language plpgsql stable set search_path = '' as $$
begin
  if not public.is_admin() then
    raise insufficient_privilege using message = 'This account is not an administrator';
  end if;
end $$;

-- One row per applied mutation, committed with its effect, which makes a repeat harmless.
create table sync.receipts (
  mutation_id uuid primary key,
  digest text not null,
  applied_at timestamptz not null default now()
);
alter table sync.receipts enable row level security;
grant select, insert on sync.receipts to authenticated;
create policy "Administrators" on sync.receipts to authenticated
using ((select public.is_admin()));

-- The latest entry of each row that changed after `since`, in pages of at most 500 rows or about
-- a megabyte. A cursor names one log entry. If this database does not have that entry, as after a
-- restore, the reply starts from the beginning and says `reset`. Of the mutations that the
-- device was told had been `applied`, the reply names those that a restore has since `lost`.
create function public.sync_pull(since jsonb default null, applied uuid[] default '{}')
returns json
language plpgsql stable security definer set search_path = '' set timezone = 'UTC' as $$
declare
  this_epoch uuid := (select epoch from sync.origin);
  known_version bigint;
begin
  perform sync.require_admin();
  if cardinality(applied) > 2000 then
    raise 'A pull may ask about at most 2,000 changes';
  end if;

  select version into known_version from sync.log
  where version = (since ->> 'version')::bigint
    and changed_at = (since ->> 'changedAt')::timestamptz
    and this_epoch::text = since ->> 'epoch';

  return (
    with candidates as (
      select * from sync.log
      where is_latest and version > coalesce(known_version, 0)
      order by version
      limit 500
    ), measured as (
      select *, sum(octet_length(data::text)) over (
        order by version rows between unbounded preceding and 1 preceding
      ) as bytes_before
      from candidates
    ), page as (
      select * from measured where coalesce(bytes_before, 0) < 1000000
    )
    select json_build_object(
      'reset', since is not null and known_version is null,
      'changes', coalesce(json_agg(
        json_build_object(
          'table', table_name, 'id', row_id, 'version', version, 'changedAt', changed_at,
          'data', data
        )
        order by version
      ), '[]'),
      'cursor', coalesce(
        (select jsonb_build_object('epoch', this_epoch, 'version', version, 'changedAt', changed_at)
         from page order by version desc limit 1),
        case when known_version is not null then since end
      ),
      'more', coalesce(max(version) < (select max(version) from sync.log), false),
      'lost', array(
        select id from unnest(applied) as id
        where not exists (select from sync.receipts where mutation_id = id)
      ),
      'site', public.site_version()
    )
    from page
  );
end $$;

revoke all on function sync.require_admin, public.sync_pull from public, anon, service_role;
grant execute on function sync.require_admin, public.sync_pull to authenticated;
