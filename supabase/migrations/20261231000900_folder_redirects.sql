-- A redirect may start from a whole folder, or from a query by which WordPress names a page.
-- `shared/src/routes/old-address.ts` has the same list of names.
alter table public.redirects
  drop constraint redirects_from_path_check,
  add constraint redirects_from_path_check check (
    length(from_path) <= 490 and (
      public.is_path(regexp_replace(from_path, '/\*$', ''))
      or from_path ~ ('^(/ar|(/ar)?/(index\.php)?)'
        || '\?(p|page_id|attachment_id|product|product_cat|cat|tag)=[A-Za-z0-9._~%!''()*+-]+$')));

-- Whether the older site ended this address with a slash. A static host needs a rule for each
-- spelling, and gives its room to this one first.
alter table public.redirects add column has_end_slash boolean not null default false;
call sync.rewrite_rows('redirects', $$ '{"has_end_slash": false}' || data $$);
