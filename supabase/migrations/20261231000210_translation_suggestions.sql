-- A suggestion may be the Arabic of any translated field. The function checks the table and the field
-- against the definitions, so the database no longer lists them.

alter table public.content_suggestions
  drop constraint content_suggestions_subject_table_check,
  drop constraint content_suggestions_field_check,
  drop constraint content_suggestions_suggested_text_check,
  add constraint content_suggestions_subject_table_check check (length(subject_table) <= 63),
  add constraint content_suggestions_field_check check (length(field) <= 63),
  add constraint content_suggestions_suggested_text_check
    check (length(suggested_text) between 1 and 40000);
