-- What Content Review remembers. Visitors can read neither table.

-- A finding that someone has dismissed. Its id is a digest of the finding, which devices work out.
create table public.review_dismissals (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null default now()
);
call private.register_content('review_dismissals', audience => 'admins');

-- Text written by a language model. It reaches the site only when a person copies it to its row.
create table public.content_suggestions (
  id uuid primary key default gen_random_uuid(),
  subject_table text not null
    check (subject_table in ('blogs', 'maintenance_categories', 'product_categories')),
  subject_id uuid not null,
  field text not null check (field in ('description', 'excerpt', 'seo_title', 'seo_description')),
  suggested_text text not null check (length(suggested_text) between 1 and 2000),
  is_ai_written boolean not null default true,
  model text not null check (length(model) <= 200),
  -- Of the facts that the model was given, so that a later change to them is noticed.
  source_digest text not null check (length(source_digest) <= 64),
  status text not null default 'pending' check (status in ('pending', 'accepted', 'rejected')),
  created_at timestamptz not null default now()
);
call private.register_content('content_suggestions', audience => 'admins');

-- Takes { perHour }. Counts one request to the model, or returns false.
create function public.use_suggestion_allowance(request jsonb) returns boolean
language sql security definer set search_path = '' as $$
  select private.use_allowance('suggestions', (request -> 'perHour')::integer)
$$;

revoke all on function public.use_suggestion_allowance from public, anon, authenticated;
grant execute on function public.use_suggestion_allowance to service_role;
