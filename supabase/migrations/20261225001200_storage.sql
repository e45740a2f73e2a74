-- Picture buckets. Anyone may fetch a picture by its address; only administrators list or write.

-- SVG is left out because it can carry script.
insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
select id, id, true, 10 * 1024 * 1024, array['image/avif', 'image/webp', 'image/jpeg', 'image/png']
from unnest(array[
  'about-team', 'blogs', 'home-blog-cards', 'home-products', 'home-services', 'logos',
  'maintenance-services', 'pages', 'product-categories', 'product-gallery'
]) as id
on conflict (id) do update set
  public = excluded.public,
  file_size_limit = excluded.file_size_limit,
  allowed_mime_types = excluded.allowed_mime_types;

create policy "Administrators manage files" on storage.objects to authenticated
using ((select public.is_admin()));

-- Lets the admin tell a missing bucket from a refused upload.
create policy "Administrators see buckets" on storage.buckets for select to authenticated
using ((select public.is_admin()));
