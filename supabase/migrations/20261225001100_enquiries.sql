-- Quote requests. Visitors can neither read nor write this table.

create table public.contact_form_submissions (
  id uuid primary key default gen_random_uuid(),
  name text not null check (name ~ '\S' and length(name) <= 200),
  email text not null check (email ~ '\S' and length(email) <= 254),
  phone text not null check (phone ~ '\S' and length(phone) <= 50),
  subject text not null check (subject ~ '\S' and length(subject) <= 300),
  message text not null check (message ~ '\S' and length(message) <= 10000),
  submitted_at timestamptz not null default now()
);
call private.register_content('contact_form_submissions', audience => 'admins');
