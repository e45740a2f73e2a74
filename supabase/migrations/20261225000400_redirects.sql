-- Former addresses, so that renaming a page never breaks a link to it.

-- No space, `#`, `?`, `*` or `:`, each of which means something in a rule file.
create function public.is_path(candidate text) returns boolean
language sql immutable set search_path = '' as $$
  select length(candidate) <= 490 and candidate ~ '^(/[A-Za-z0-9._~%!$&''()+,;=@-]+)+$'
    and candidate !~ '/\.\.?(/|$)'
$$;

create table public.redirects (
  id uuid primary key,
  from_path text not null unique check (public.is_path(from_path)),
  to_path text not null check (to_path = '/' or public.is_path(to_path)),
  created_at timestamptz not null default now(),
  constraint redirects_loop_check check (from_path <> to_path),
  -- On a host, a redirect beats a file. `shared/src/routes/reserved-paths.ts` has the same list.
  constraint redirects_reserved_check check (
    from_path !~* '^/(admin|admin-app|login|assets|pictures|index|404|500|_headers|_redirects|publish-site)(\.html)?(/|$)'
    and from_path !~* '^/(version\.json|pictures\.json|picture-index\.json|sitemap\.xml|robots\.txt|icon\.svg)$'
    and to_path !~* '^/(admin|admin-app|login)(/|$)')
);
create trigger derive_id before insert on public.redirects
for each row execute function private.derive_id('from_path');
call private.register_content('redirects');

create function private.refuse_loop() returns trigger
language plpgsql set search_path = '' as $$
begin
  if exists (
    with recursive reached (path) as (
      select new.to_path
      union
      select to_path from public.redirects join reached on from_path = path
    )
    select from reached where path = new.from_path
  ) then
    raise check_violation using constraint = 'redirects_loop_check',
      message = format('The redirect from %s would lead round in a circle', new.from_path);
  end if;
  return null;
end $$;
create trigger refuse_loop after insert or update on public.redirects
for each row execute function private.refuse_loop();

-- Arguments: the slug's column, and the path that comes before it. Visitors can read redirects, so
-- a draft's new address is not written until it is published.
create function private.keep_former_address() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  renamed text := tg_argv[1] || coalesce(nullif(to_jsonb(new) ->> tg_argv[0], ''), new.id::text);
  former text;
begin
  if not sync.is_published(to_jsonb(new), 'product_categories', 'category_id') then
    return null;
  end if;
  select tg_argv[1] || nullif(data ->> tg_argv[0], '') into former from sync.log
  where table_name = tg_table_name::text collate "default" and row_id = new.id
    and is_public and data is not null and (data ->> 'is_draft')::boolean is not true
  order by version desc
  limit 1;
  if former is null or former = renamed then
    return null;
  end if;

  delete from public.redirects where from_path = renamed;
  update public.redirects set to_path = renamed where to_path = former;
  insert into public.redirects (id, from_path, to_path) values (gen_random_uuid(), former, renamed)
  on conflict (from_path) do update set to_path = excluded.to_path;
  return null;
end $$;

revoke all on function private.keep_former_address, private.refuse_loop from public;
revoke all on function public.is_path from public, anon;
grant execute on function public.is_path to authenticated, service_role;
