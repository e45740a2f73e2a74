-- What a hosted project has before its first migration, and lite does not create.

create role anon nologin;
create role authenticated nologin;
create role service_role nologin bypassrls;
