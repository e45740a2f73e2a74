-- Removes invisible characters from stored email addresses and phone numbers, as
-- `shared/src/sync/formats/clean-contacts.ts` does for a backup or a device.

-- A value made only of such characters is left alone, since its column may forbid an empty one.
create function private.clean_contacts(data jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select data || coalesce(jsonb_object_agg(key, cleaned), '{}')
  from jsonb_each_text(data),
    regexp_replace(value,
      '[\u0001-\u0008\u000e-\u001f\u007f-\u009f\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5'
      '\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0'
      '\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]',
      '', 'g') as visible,
    regexp_replace(visible, '[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]', ' ', 'g') as spaced,
    btrim(spaced, E' \t\n\x0b\f\r\u2028\u2029') as cleaned
  where key in ('email', 'phone', 'primary_phone', 'secondary_phone', 'whatsapp_phone')
    and cleaned <> ''
$$;
revoke all on function private.clean_contacts from public;

call sync.rewrite_rows('contact_form_submissions', $$ private.clean_contacts(data) $$);
call sync.rewrite_rows('contact_info', $$ private.clean_contacts(data) $$);
call sync.rewrite_rows('site_settings', $$ private.clean_contacts(data) $$);
