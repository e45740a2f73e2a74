-- An added page's name as it was typed. `page_name` is its address, which cannot hold every name.
alter table public.pages add column title text check (length(title) <= 200);
call sync.rewrite_rows('pages', $$ '{"title": null}' || data $$);
