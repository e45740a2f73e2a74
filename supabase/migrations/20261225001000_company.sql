-- The company itself: its name, how to reach it, and who leads it.

create table public.site_settings (
  id uuid primary key,
  company_name text check (length(company_name) <= 200),
  tagline text check (length(tagline) <= 200),
  logo_url text check (length(logo_url) <= 2000),
  primary_phone text check (length(primary_phone) <= 50),
  secondary_phone text check (length(secondary_phone) <= 50),
  whatsapp_phone text check (length(whatsapp_phone) <= 50),
  instagram_url text check (length(instagram_url) <= 2000),
  facebook_url text check (length(facebook_url) <= 2000),
  linkedin_url text check (length(linkedin_url) <= 2000),
  created_at timestamptz not null default now()
);
create unique index site_settings_one_row on public.site_settings ((true));
create trigger derive_id before insert on public.site_settings
for each row execute function private.derive_id();
call private.register_content('site_settings');

create table public.contact_info (
  id uuid primary key,
  address text check (length(address) <= 1000),
  phone text check (length(phone) <= 50),
  email text check (length(email) <= 254),
  -- Keyed monday to sunday.
  business_hours_json jsonb check (length(business_hours_json::text) <= 5000),
  map_url text check (length(map_url) <= 4000),
  created_at timestamptz not null default now()
);
create unique index contact_info_one_row on public.contact_info ((true));
create trigger derive_id before insert on public.contact_info
for each row execute function private.derive_id();
call private.register_content('contact_info');

create table public.about_team (
  id uuid primary key default gen_random_uuid(),
  name text not null check (name ~ '\S' and length(name) <= 200),
  role text check (length(role) <= 200),
  bio text check (length(bio) <= 5000),
  image_url text check (length(image_url) <= 2000),
  alt_text text check (length(alt_text) <= 500),
  position integer default 0,
  created_at timestamptz not null default now()
);
call private.register_content('about_team');
