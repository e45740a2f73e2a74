-- PDF files that a product, a service or a page offers.

create table public.downloads (
  id uuid primary key default gen_random_uuid(),
  title text not null check (title ~ '\S' and length(title) <= 200),
  file_url text check (length(file_url) <= 2000),
  product_id uuid references public.product_categories on delete cascade,
  service_id uuid references public.maintenance_categories on delete cascade,
  page_id uuid references public.pages on delete cascade,
  -- A trade's page has no row in `pages` until it is edited, so it goes by its name.
  trade text check (public.is_trade(trade)),
  position integer check (position >= 0),
  is_draft boolean not null default false,
  created_at timestamptz not null default now(),
  constraint downloads_one_place_check check (num_nonnulls(product_id, service_id, page_id, trade) <= 1)
);
create index on public.downloads (product_id);
create index on public.downloads (service_id);
create index on public.downloads (page_id);
call private.register_content('downloads');

-- It is off the site while it is a draft, and while its product or its service is one.
alter policy "Visitors read what is published" on public.downloads using (
  not is_draft
  and (product_id is null or product_id in (select id from public.product_categories where not is_draft))
  and (service_id is null or service_id in (select id from public.maintenance_categories where not is_draft)));

-- For the same reason, a change to a draft product's download does not move the site's version.
create function private.log_download() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.is_public := exists (
    select from unnest(array[new.data, (
      select data from sync.log where table_name = new.table_name and row_id = new.row_id
      order by version desc limit 1)]) as data
    where sync.is_published(data, 'product_categories', 'product_id')
      and sync.is_published(data, 'maintenance_categories', 'service_id'));
  return new;
end $$;
revoke all on function private.log_download from public;
create trigger log_download before insert on sync.log
for each row when (new.table_name = 'downloads' and new.is_public)
execute function private.log_download();

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('downloads', 'downloads', true, 20 * 1024 * 1024, array['application/pdf'])
on conflict (id) do update set
  public = excluded.public,
  file_size_limit = excluded.file_size_limit,
  allowed_mime_types = excluded.allowed_mime_types;
