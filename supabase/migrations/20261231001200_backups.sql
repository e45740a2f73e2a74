-- An owner's download of a backup, and the record of the last backups.

create function private.require_backup_right() returns void
language plpgsql stable set search_path = '' as $$
begin
  if public.staff_role() is distinct from 'owner' and auth.role() is distinct from 'service_role' then
    raise insufficient_privilege using message = 'Only an owner may make a backup';
  end if;
end $$;

-- Takes { name }, and answers as the function of that name answers the secret key. It asks for more
-- than the 8 s that a hosted project gives a signed-in caller.
create function public.read_for_backup(request jsonb) returns json
language plpgsql stable security definer set search_path = '' set statement_timeout = '60s' as $$
begin
  perform private.require_backup_right();
  case request ->> 'name'
    when 'export_content' then return public.export_content();
    when 'stored_files' then return public.stored_files();
    when 'deleted_rows' then return public.deleted_rows();
    when 'project_health' then
      return json_build_object('migrations', public.project_health() -> 'migrations', 'now', now());
    else raise invalid_parameter_value using message = 'A backup has no such part';
  end case;
end $$;

-- This is not content. So it is in no backup, a restore leaves it alone, and it changes no version.
create table private.backups (
  kind text primary key check (kind in ('download', 'command', 'job', 'daily')),
  taken_at timestamptz not null,
  missing integer not null check (missing >= 0)
);
alter table private.backups enable row level security;

-- Returns { backups, firstWorkAt }, as `lastBackupsSchema` describes.
create function public.last_backups() returns json
language plpgsql stable security definer set search_path = '' set timezone = 'UTC' as $$
begin
  perform private.require_backup_right();
  return json_build_object(
    'backups', (
      select coalesce(json_agg(
        json_build_object('kind', kind, 'takenAt', taken_at, 'missing', missing) order by taken_at desc), '[]')
      from private.backups),
    'firstWorkAt', (
      select changed_at from sync.log
      where changed_by is not null or table_name = 'contact_form_submissions'
      order by version limit 1));
end $$;

-- Takes { kind, takenAt, missing } of a finished backup, and answers as `last_backups` does.
create function public.record_backup(request jsonb) returns json
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_backup_right();
  insert into private.backups as known values (
    case when auth.role() = 'service_role' then request ->> 'kind' else 'download' end,
    least((request ->> 'takenAt')::timestamptz, now()),
    (request ->> 'missing')::integer)
  on conflict (kind) do update set taken_at = excluded.taken_at, missing = excluded.missing
  where known.taken_at <= excluded.taken_at;
  return public.last_backups();
end $$;

revoke all on function
  private.require_backup_right, public.read_for_backup, public.last_backups, public.record_backup
from public, anon, authenticated, service_role;
grant execute on function public.read_for_backup, public.last_backups, public.record_backup
to authenticated, service_role;
