// What a language model may be asked to write, and the facts that it is given.
import { v3 } from 'uuid';
import type { PublicTableName } from '../content/content-types.ts';
import type { Fields, Row } from '../content/rows.ts';
import type { Message } from '../i18n/i18n.ts';
import { firstText } from '../text/stored-text.ts';

export type Suggestion = Row<'content_suggestions'>;

/** The model writes English for these tables. It translates for any: see `translation-suggestions.ts`. */
const subjectTables = ['blogs', 'maintenance_categories', 'product_categories'] as const;
export type SubjectTable = (typeof subjectTables)[number];
export type SuggestedField = 'description' | 'excerpt' | 'seo_title' | 'seo_description';

export function isSubject(table: string): table is SubjectTable {
  return subjectTables.some((one) => one === table);
}

/** A request for a suggestion: which field of which row. An Arabic column asks for a translation. */
export interface Wanted {
  table: PublicTableName;
  id: string;
  field: string;
}

/** A post, or a category with its details if it has any. */
export interface Subject {
  table: SubjectTable;
  row: Fields;
  details: Fields | undefined;
}

export const detailsTables = {
  product_categories: 'product_category_details',
  maintenance_categories: 'maintenance_category_details',
} as const;

/** `limit` is in characters. For SEO text it is roughly what a search engine shows. */
export const suggestedFields: Record<SuggestedField, { label: Message; limit: number }> = {
  description: { label: /*i18n*/ { id: 'Description' }, limit: 1500 },
  excerpt: { label: /*i18n*/ { id: 'Excerpt' }, limit: 300 },
  seo_title: { label: /*i18n*/ { id: 'SEO title' }, limit: 60 },
  seo_description: { label: /*i18n*/ { id: 'SEO description' }, limit: 160 },
};

export function fieldsFor(table: SubjectTable): SuggestedField[] {
  return [table === 'blogs' ? 'excerpt' : 'description', 'seo_title', 'seo_description'];
}

export function currentText({ row, details }: Subject, field: SuggestedField): string | undefined {
  return firstText(details?.[field], row[field]);
}

export function factsOf(
  subject: Subject,
  field: SuggestedField,
): Record<string, string | undefined> {
  const { table, row, details } = subject;
  // oxlint-disable lingui/no-unlocalized-strings -- words for the model, and part of a stored digest
  const kinds = {
    blogs: 'blog post',
    product_categories: 'product',
    maintenance_categories: 'maintenance service',
  };
  // oxlint-enable lingui/no-unlocalized-strings
  return {
    kind: kinds[table],
    name: firstText(row['title'], row['category_name']),
    otherName: firstText(details?.['product_name'], row['product_name'], row['service_name']),
    picture: firstText(row['alt_text']),
    keywords: firstText(details?.['seo_keywords'], row['seo_keywords']),
    text: firstText(details?.['description'], row['body_content'], row['content']),
    current: currentText(subject, field),
  };
}

export function sourceDigest(subject: Subject, field: SuggestedField): string {
  return v3(JSON.stringify(factsOf(subject, field)), v3.URL);
}
