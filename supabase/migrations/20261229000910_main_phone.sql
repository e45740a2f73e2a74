-- `contact_info.phone` and `site_settings.primary_phone` are two names for the company's main
-- number. Writing either one writes both.

-- Where the two differ, the one that was changed last wins. The other becomes the second phone if
-- there is none, and otherwise stays in History.
do $$
declare
  contact text := (select nullif(trim(phone), '') from public.contact_info);
  settings text := (select nullif(trim(primary_phone), '') from public.site_settings);
  winner text;
  loser text;
  fill constant text :=
    $fill$ case when data ->> %1$L ~ '\S' then data else data || jsonb_build_object(%1$L, %2$L) end $fill$;
begin
  if contact is null and settings is not null then
    call sync.rewrite_rows('contact_info', format(fill, 'phone', settings));
  elsif settings is null and contact is not null then
    call sync.rewrite_rows('site_settings', format(fill, 'primary_phone', contact));
  end if;
  if (contact <> settings) is not true then
    return;
  end if;
  select number into winner
  from (
    select version, number, lag(number) over (partition by table_name order by version) as earlier
    from sync.log, trim(coalesce(data ->> 'phone', data ->> 'primary_phone')) as number
    where table_name in ('contact_info', 'site_settings')
  ) versions
  where number in (contact, settings) and number is distinct from earlier
  order by version desc
  limit 1;
  loser := case winner when contact then settings else contact end;

  update public.contact_info set phone = winner where true;
  update public.site_settings set primary_phone = winner, secondary_phone = case
    when secondary_phone ~ '\S' or regexp_replace(loser, '\D', '', 'g') = regexp_replace(winner, '\D', '', 'g')
    then secondary_phone else loser end
  where true;
end $$;

create function private.share_main_phone() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  number text := to_jsonb(new) ->> tg_argv[0];
begin
  -- A new row with no number must not empty the other row's.
  if coalesce(trim(number), '') <> coalesce(trim(to_jsonb(old) ->> tg_argv[0]), '') then
    update public.contact_info set phone = number where phone is distinct from number;
    update public.site_settings set primary_phone = number where primary_phone is distinct from number;
  end if;
  return null;
end $$;
revoke all on function private.share_main_phone from public;

create trigger share_main_phone after insert or update on public.contact_info
for each row execute function private.share_main_phone('phone');
create trigger share_main_phone after insert or update on public.site_settings
for each row execute function private.share_main_phone('primary_phone');
