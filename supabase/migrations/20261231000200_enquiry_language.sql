-- The language that an enquiry was sent in, which is also the language of its confirmation.

alter table public.contact_form_submissions
  add column language text not null default 'en' check (language in ('en', 'ar'));
call sync.rewrite_rows('contact_form_submissions', $$ '{"language": "en"}' || data $$);

-- The company's names and contacts, and the addresses of those who may read enquiries, for an
-- enquiry's mail. A later migration adds `role`.
create or replace function public.company_contacts() returns json
language plpgsql stable security definer set search_path = '' as $$
begin
  return json_build_object(
    'name', (select nullif(trim(company_name), '') from public.site_settings),
    'name_ar', (select nullif(trim(company_name_ar), '') from public.site_settings),
    'phone', coalesce(
      (select nullif(trim(phone), '') from public.contact_info),
      (select nullif(trim(primary_phone), '') from public.site_settings)),
    'email', (select nullif(trim(email), '') from public.contact_info),
    'administrators', array(
      select email from public.admins join auth.users on id = user_id
      where email is not null and admins.role in ('owner', 'sales')
      order by admins.role <> 'owner', admins.created_at)
  );
end $$;
