-- Who is mailed when a fault begins and ends. It has at most one row, which only owners see.
create table public.maintainer (
  id uuid primary key,
  maintainer_name text check (length(maintainer_name) <= 100),
  maintainer_email text check (length(maintainer_email) <= 254),
  created_at timestamptz not null default now()
);
create trigger derive_id before insert on public.maintainer
for each row execute function private.derive_id();
call private.register_content('maintainer', audience => 'admins');
