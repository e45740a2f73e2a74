-- Customers' own words. A review outlives the product or project that it is about.

create table public.testimonials (
  id uuid primary key default gen_random_uuid(),
  quote text not null check (quote ~ '\S' and length(quote) <= 2000),
  name text not null check (name ~ '\S' and length(name) <= 200),
  product_id uuid references public.product_categories on delete set null,
  project_id uuid references public.projects on delete set null,
  source_url text check (length(source_url) <= 2000),
  position integer check (position >= 0),
  is_draft boolean not null default false,
  created_at timestamptz not null default now()
);
create index on public.testimonials (product_id);
create index on public.testimonials (project_id);
call private.register_content('testimonials');
