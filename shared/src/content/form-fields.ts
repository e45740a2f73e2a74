// What a form accepts. The limits repeat the database's, so that the message comes at once.
import { z } from 'zod';
import { reservedSlug, slugLimit, slugPattern } from '../slugs/slug.ts';

type TextSchema<Output> = z.ZodType<Output, string>;

/** Postgres can store neither a NUL nor half of a surrogate pair; pasted text can hold both. */
function tidy(value: string): string {
  return value.toWellFormed().replaceAll('\0', '').trim();
}

function limitedText(label: string, limit: number): z.ZodString {
  const message = `${label} can be at most ${limit.toLocaleString('en')} characters`;
  return z.string().overwrite(tidy).max(limit, message);
}

function emptyAsNull(value: string): string | null {
  return value === '' ? null : value;
}

export function requiredText(label: string, limit: number): TextSchema<string> {
  return limitedText(label, limit).min(1, `${label} is required`);
}

export function optionalText(label: string, limit: number): TextSchema<string | null> {
  return limitedText(label, limit).transform(emptyAsNull);
}

export const slugTakenMessage = 'This URL slug is already in use. Please choose another.';

export const optionalSlug: TextSchema<string | null> = limitedText('Slug', slugLimit)
  .refine((slug) => !slug.endsWith('-'), 'Slug cannot end with a hyphen')
  .refine(
    (slug) => slug === '' || slugPattern.test(slug),
    'Slug must be lowercase with hyphens (e.g., wooden-chairs)',
  )
  .refine((slug) => slug !== reservedSlug, slugTakenMessage)
  .transform(emptyAsNull);

export const seoFields = {
  seo_title: optionalText('SEO title', 200),
  seo_description: optionalText('SEO description', 1000),
  seo_keywords: optionalText('SEO keywords', 2000),
};
