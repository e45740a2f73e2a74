-- Empties each optional text of the site that holds only the word NULL, as
-- `shared/src/sync/formats/null-words.ts` does for a backup or a device.
do $$
declare
  listed record;
begin
  for listed in
    select relname::text as of_table, array_agg(attname::text) as texts
    from pg_trigger
    join pg_class on pg_class.oid = tgrelid
    join pg_attribute on attrelid = tgrelid and atttypid = 'text'::regtype and not attnotnull
    where tgname = 'sync_log' and has_table_privilege('anon', tgrelid, 'select')
    group by relname
  loop
    call sync.rewrite_rows(listed.of_table, format(
      $rewrite$ data || (
        select coalesce(jsonb_object_agg(key, null), '{}') from jsonb_each_text(data)
        where key = any (%L::text[]) and value ~ '^[ \t\r\n]*NULL[ \t\r\n]*$') $rewrite$,
      listed.texts));
  end loop;
end $$;
