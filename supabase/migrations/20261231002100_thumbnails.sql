-- The admin's small copies of pictures. Each has its picture's "bucket/key" as its key.
-- It is in the area `website`, so the workshop cannot write here: whoever approves a held photo must
-- see a copy of the real picture.
insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('thumbnails', 'thumbnails', true, 14000, array['image/webp'])
on conflict (id) do update set
  public = excluded.public,
  file_size_limit = excluded.file_size_limit,
  allowed_mime_types = excluded.allowed_mime_types;
