-- A service card on the home page may follow a maintenance service, as a tile follows its category.
-- It is hidden while that service is a draft, and is deleted and restored with it.

alter table public.home_services
  add column service_id uuid references public.maintenance_categories on delete cascade;
create index on public.home_services (service_id);

drop trigger sync_log on public.home_services;
create trigger sync_log after insert or update or delete on public.home_services
for each row execute function sync.record_change('visitors', 'maintenance_categories', 'service_id');

alter policy "Visitors read what is published" on public.home_services
using (service_id is null or service_id in (select id from public.maintenance_categories where not is_draft));

call sync.rewrite_rows('home_services', $$ '{"service_id": null}' || data $$);
