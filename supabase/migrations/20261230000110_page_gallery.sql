-- The photos on a trade page, or on a page that the owner has added.

create table public.page_gallery (
  id uuid primary key default gen_random_uuid(),
  page_id uuid not null references public.pages on delete cascade,
  image_url text not null check (image_url ~ '\S' and length(image_url) <= 2000),
  alt_text text check (length(alt_text) <= 500),
  caption text check (length(caption) <= 1000),
  position integer default 0 check (position >= 0),
  created_at timestamptz not null default now()
);
create index on public.page_gallery (page_id, position);
call private.register_content('page_gallery');

-- A page is never a draft, so only the change log is told of the parent.
drop trigger sync_log on public.page_gallery;
create trigger sync_log after insert or update or delete on public.page_gallery
for each row execute function sync.record_change('visitors', 'pages', 'page_id');
