-- PostgreSQL accepts JSON that is nested thousands deep. JavaScript can neither write such a value
-- nor store it on a device, so one row would stop publishing, syncing and backups.
do $$
declare
  target record;
begin
  for target in
    select table_name, column_name from information_schema.columns
    where table_schema = 'public' and data_type = 'jsonb'
  loop
    execute format(
      'alter table public.%I add constraint %I
       check (not jsonb_path_exists(%I, ''strict $.**{100}'')) not valid',
      target.table_name, concat_ws('_', target.table_name, target.column_name, 'depth_check'),
      target.column_name);
  end loop;
end $$;
