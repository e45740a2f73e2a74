import { arabicColumn, hasColumn } from '../content/content-types.ts';
import { parentOf, partOf } from '../content/links.ts';
import type { Message } from '../i18n/i18n.ts';
import { pageNamed } from '../site/pages/copy/fixed-pages.ts';
import { firstText } from '../text/stored-text.ts';
import { finding, type Checked, type Finding } from './finding.ts';
import { isSubject, suggestedFields } from './suggestions.ts';

type SeoField = 'seo_title' | 'seo_description';

interface Result {
  page: Checked;
  /**
   * The row that supplies the text: a category's details if they have it, or else the page's row.
   */
  source: Checked;
  text: string | undefined;
}

/** `column` is the field or its Arabic. Details with only English win on the Arabic site too. */
function resultsOf(rows: Checked[], field: SeoField, column: string): Result[] {
  const winning = rows.filter(
    ({ table, row }) => partOf(table) === 'details' && firstText(row[column], row[field]),
  );
  const details = new Map(
    winning.map((checked) => [parentOf(checked.table, checked.row)?.id, checked]),
  );
  return rows
    .filter(({ table }) => hasColumn(table, field) && partOf(table) !== 'details')
    .filter(({ row }) => row['is_noindex'] !== true)
    .map((page) => {
      const source = details.get(page.row.id) ?? page;
      return { page, source, text: firstText(source.row[column]) };
    });
}

/**
 * A fixed page has default SEO text, and a project's title and story serve as its own. A page that
 * was added falls back only on its name.
 */
function hasDefault({ table, row }: Checked): boolean {
  if (table === 'projects') return true;
  const page = pageNamed(firstText(row['page_name']) ?? '');
  return page !== undefined && page.seo.description !== page.label;
}

function checkField(rows: Checked[], field: SeoField, column: string): Finding[] {
  const isArabic = column !== field;
  const { limit } = suggestedFields[field];
  const results = resultsOf(rows, field, column);
  const byText = Map.groupBy(results, ({ text }) => text?.toLowerCase());

  function faultOf(result: Result, naming: 'name' | 'englishName'): Message | undefined {
    const { page, text } = result;
    // Missing Arabic is listed as untranslated.
    if (text === undefined)
      return isArabic || hasDefault(page)
        ? undefined
        : /*i18n*/ {
            id: '{name} has no SEO {field, select, seo_title {title} other {description}}',
            values: { field },
          };
    const [first] = byText.get(text.toLowerCase()) ?? [];
    if (first && first !== result)
      return /*i18n*/ {
        id: '{name} has the same SEO {field, select, seo_title {title} other {description}} as {other}',
        values: { field, other: first.page[naming] },
      };
    return text.length > limit
      ? /*i18n*/ {
          id: '{name} has an SEO {field, select, seo_title {title} other {description}} of {length} characters; about {limit} are shown',
          values: { field, length: text.length, limit },
        }
      : undefined;
  }

  return results.flatMap((result) => {
    const {
      page: { table, row, name },
      source,
    } = result;
    const fault = faultOf(result, 'name');
    if (fault === undefined) return [];
    const suggestible = isSubject(table) && !isArabic ? { table, id: row.id, field } : undefined;
    const identity = faultOf(result, 'englishName');
    return { ...finding('seo', { ...source, name }, column, fault, identity), suggestible };
  });
}

function checkHome(rows: Checked[]): Finding[] {
  const fault = /*i18n*/ {
    id: '{name} is kept out of search engines, so people who search for the company will not find it',
  };
  return rows
    .filter(({ row }) => row['page_name'] === 'home' && row['is_noindex'] === true)
    .map((home) => finding('seo', home, 'is_noindex', fault));
}

export function checkSeo(rows: Checked[]): Finding[] {
  const texts = (['seo_title', 'seo_description'] as const).flatMap((field) =>
    [field, arabicColumn(field)].flatMap((column) => checkField(rows, field, column)),
  );
  return [...checkHome(rows), ...texts];
}
