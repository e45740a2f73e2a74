-- PostgreSQL accepts JSON that is nested thousands deep. JavaScript can neither write such a value
-- nor store it on a device, so one row would stop publishing, syncing and backups.
--
-- A stored value that is too deep becomes its JSON text, which these columns may also hold.
-- `shared/src/sync/formats/deep-json.ts` does the same for a backup or a device. The limit on length
-- counts that text itself and not its escapes, so that whatever fitted as a value fits as text.
do $$
declare
  target record;
begin
  for target in
    select * from (values
      ('contact_info', 'business_hours_json', 5000), ('pages', 'hero', 20000),
      ('pages', 'services', 100000), ('pages', 'products', 100000), ('pages', 'blog', 100000),
      ('pages', 'faq', 100000)
    ) as listed (of_table, of_column, longest)
  loop
    execute format(
      $sql$ alter table public.%1$s drop constraint %1$s_%2$s_check,
        add constraint %1$s_%2$s_check check (length(%2$s #>> '{}') <= %3$s) $sql$,
      target.of_table, target.of_column, target.longest);
    call sync.rewrite_rows(target.of_table, format(
      $sql$ case when jsonb_path_exists(data -> %1$L, 'strict $.**{100}')
        then data || jsonb_build_object(%1$L, data ->> %1$L) else data end $sql$,
      target.of_column));
    execute format(
      $sql$ alter table public.%1$s add constraint %1$s_%2$s_depth_check
        check (not jsonb_path_exists(%2$s, 'strict $.**{100}')) $sql$,
      target.of_table, target.of_column);
  end loop;
end $$;
