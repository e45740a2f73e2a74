-- A redirect may lead to another site, and to a query or a fragment.

-- Only printable ASCII with no space, so the address can end neither a rule nor a header early.
alter table public.redirects
  drop constraint redirects_to_path_check,
  add constraint redirects_to_path_check check (
    length(to_path) <= 490 and to_path !~ '[^\x21-\x7e]' and (
      to_path ~ '^(/($|[?#])|https?://[][A-Za-z0-9._:-]+($|[/?#]))'
      or public.is_path(substring(to_path from '^[^?#]*')))
    and to_path !~* '^/(admin|admin-app|login)[?#]');

create or replace function private.refuse_loop() returns trigger
language plpgsql set search_path = '' as $$
begin
  if exists (
    with recursive reached (path) as (
      select substring(new.to_path from '^[^?#]*')
      union
      select substring(to_path from '^[^?#]*') from public.redirects join reached on from_path = path
    )
    select from reached where path = new.from_path
  ) then
    raise check_violation using constraint = 'redirects_loop_check',
      message = format('The redirect from %s would lead round in a circle', new.from_path);
  end if;
  return null;
end $$;
