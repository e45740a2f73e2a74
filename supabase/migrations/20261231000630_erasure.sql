-- What goes with an erased enquiry, beyond the rows that its foreign keys delete.

-- A quotation has History and Trash for as long as its enquiry exists, and no longer.
create index log_quotations on sync.log ((data ->> 'enquiry_id')) where table_name = 'quotations';
create function private.erase_quotation_history() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update sync.log set data = null where table_name = 'quotations' and data ->> 'enquiry_id' = old.id::text;
  return null;
end $$;
create trigger erase_quotation_history after delete on public.contact_form_submissions
for each row execute function private.erase_quotation_history();

-- An erased note leaves no record of its file, so the file is handed to the sweep now.
create function private.release_note_file() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if old.file_key is not null and new.file_key is distinct from old.file_key then
    insert into private.released_files values ('/storage/v1/object/enquiries/' || old.file_key)
    on conflict do nothing;
  end if;
  return null;
end $$;
create trigger release_note_file after update or delete on public.enquiry_notes
for each row execute function private.release_note_file();

-- The keys in the bucket `enquiries` that nothing needs. A device uploads a file before its note, and
-- even before its enquiry, so one that the database has never heard of is spared for 90 days.
create function private.abandoned_keys() returns setof text
language sql stable set search_path = '' as $$
  select name from storage.objects
  where bucket_id = 'enquiries'
    and name not in (select file_key from public.enquiry_notes where file_key is not null)
    and case
      when split_part(name, '/', 1) in (
        select row_id::text from sync.log
        where table_name = 'contact_form_submissions' and is_latest and data is null) then true
      -- The visitor's own files are numbered.
      when name ~ '/\d+$' and split_part(name, '/', 1) in (
        select id::text from public.contact_form_submissions) then false
      else created_at < now() - interval '90 days'
        or '/storage/v1/object/enquiries/' || name in (select address from private.released_files)
    end
$$;

-- SQL cannot remove a file, so devices ask for these and do.
create or replace function public.abandoned_attachments() returns json
language sql stable security definer set search_path = '' as $$
  select to_json(array(
    select private.abandoned_keys()
    where auth.uid() is null or sync.may_write('contact_form_submissions')
    limit 500))
$$;

revoke all on function private.erase_quotation_history, private.release_note_file, private.abandoned_keys
from public;
