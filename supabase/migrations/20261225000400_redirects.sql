-- Former addresses, so that renaming a page never breaks a link to it.

create table public.redirects (
  id uuid primary key,
  -- No space, `*` or `:`, each of which means something in a rule file.
  from_path text not null unique
    check (length(from_path) <= 500 and from_path ~ '^(/[A-Za-z0-9._~%-]+)+$'),
  to_path text not null
    check (length(to_path) <= 500 and to_path ~ '^(/|(/[A-Za-z0-9._~%-]+)+)$'),
  created_at timestamptz not null default now(),
  constraint redirects_loop_check check (from_path <> to_path)
);
create trigger derive_id before insert on public.redirects
for each row execute function private.derive_id('from_path');
call private.register_content('redirects');

-- Arguments: the slug's column, and the path that comes before it.
create function private.keep_former_address() returns trigger
language plpgsql set search_path = '' as $$
declare
  former text := tg_argv[1] || nullif(to_jsonb(old) ->> tg_argv[0], '');
  renamed text := tg_argv[1] || coalesce(nullif(to_jsonb(new) ->> tg_argv[0], ''), new.id::text);
begin
  if former is null or former = renamed then
    return null;
  end if;

  delete from public.redirects where from_path = renamed and to_path = former;
  update public.redirects set to_path = renamed where to_path = former;

  -- Nobody has a link to a draft.
  if (to_jsonb(old) ->> 'is_draft')::boolean is not true then
    insert into public.redirects (from_path, to_path) values (former, renamed)
    on conflict (from_path) do update set to_path = excluded.to_path;
  end if;
  return null;
end $$;

revoke all on function private.keep_former_address from public;
