-- What a hosted project has before its first migration, and lite lacks.

create role anon nologin;
create role authenticated nologin;
create role service_role nologin bypassrls;
