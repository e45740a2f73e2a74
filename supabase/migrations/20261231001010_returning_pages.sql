-- Deleting a page may leave a redirect from its address. When the page comes back, that redirect
-- goes, or it would wake up if the page were later made a draft.

-- Arguments: the slug's column, the path that comes before it, and whether the site itself forwards
-- from the row's id. If it does, the deletion stored that redirect too.
create function private.drop_forwarding() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  address text := tg_argv[1] || coalesce(nullif(to_jsonb(new) ->> tg_argv[0], ''), new.id::text);
begin
  -- A backup or an import is written by no account, and brings the redirects that it wants.
  if auth.uid() is null or to_jsonb(new) -> 'is_draft' = 'true' or not exists (
    select from sync.log
    where table_name = tg_table_name::text collate "default" and row_id = new.id and data is null
  ) then
    return null;
  end if;
  if address = '/quotation' then
    address := '/pages/quotation';
  end if;
  delete from public.redirects
  where from_path = address or (tg_argv[2]::boolean and from_path = tg_argv[1] || new.id);
  return null;
end $$;
revoke all on function private.drop_forwarding from public;

create trigger drop_forwarding after insert on public.pages
for each row execute function private.drop_forwarding('page_name', '/');
create trigger drop_forwarding after insert on public.product_categories
for each row execute function private.drop_forwarding('category_slug', '/product/', true);
create trigger drop_forwarding after insert on public.home_products
for each row execute function private.drop_forwarding('slug', '/product/', true);
create trigger drop_forwarding after insert on public.maintenance_categories
for each row execute function private.drop_forwarding('category_slug', '/building-maintenance-services/', true);
create trigger drop_forwarding after insert on public.projects
for each row execute function private.drop_forwarding('slug', '/projects/');
create trigger drop_forwarding after insert on public.blogs
for each row execute function private.drop_forwarding('slug', '/blog/');
