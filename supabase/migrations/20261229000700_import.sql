-- What the importer needs.

-- Takes { table, columns }. Returns every value that those columns have held in each row, deleted
-- rows included, as far as the log goes back. The importer uses them to recognise a row that has
-- been edited since it was imported.
create function public.row_versions(request jsonb) returns json
language sql stable security definer set search_path = '' set statement_timeout = '60s' as $$
  select coalesce(json_agg(version), '[]') from (
    select distinct (
      select jsonb_object_agg(key, value) from jsonb_each(data)
      where key = 'id' or request -> 'columns' ? key
    ) as version
    from sync.log where table_name = request ->> 'table' and data is not null
  ) as versions
$$;
revoke all on function public.row_versions from public, anon, authenticated;
grant execute on function public.row_versions to service_role;

-- An enquiry from an older site or a spreadsheet may lack any of these. The contact form asks for all.
alter table public.contact_form_submissions
  drop constraint contact_form_submissions_email_check,
  drop constraint contact_form_submissions_phone_check,
  drop constraint contact_form_submissions_message_check,
  add constraint contact_form_submissions_email_check check (length(email) <= 254),
  add constraint contact_form_submissions_phone_check check (length(phone) <= 50),
  add constraint contact_form_submissions_message_check check (length(message) <= 10000);
