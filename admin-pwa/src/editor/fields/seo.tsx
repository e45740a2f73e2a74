import { seo as seoFields } from '@joinery/shared/content/common-fields';
import type { Fields } from '@joinery/shared/content/rows';
import { openingWords } from '@joinery/shared/html/safe-html';
import { i18n, type Message } from '@joinery/shared/i18n/i18n';
import { suggestedFields } from '@joinery/shared/review/suggestions';
import { defaultCompanyName } from '@joinery/shared/site/company/company';
import { withName } from '@joinery/shared/site/company/sample-name';
import { automaticDescriptionLimit, automaticTitle } from '@joinery/shared/site/seo/automatic-text';
import { firstText, shorten } from '@joinery/shared/text/stored-text';
import { SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useRows } from '../../data/store/use-store.ts';
import { useEditorSlots } from '../slots.ts';
import { useLanguages } from '../translation/use-languages.ts';
import { wordsFor, type Field } from './field.ts';
import { FieldInputs, fold, group } from './group.tsx';
import { SearchResult, type SearchLine } from './search-result.tsx';
import { text, textarea } from './text.tsx';

/** What the search preview needs to know about a page, besides the form's SEO fields. */
export interface SearchSubject {
  path: string;
  /** Used when no SEO text is stored anywhere. */
  name: string;
  /** It may be rich text. */
  summary: string;
  /** Another row that has SEO fields for the same page. */
  rival?: {
    row: Fields;
    /** Whether its text is the one published when this form has text too. */
    wins: boolean;
    /** The note under the preview when only that row has text, and when both have. */
    alone: Message;
    both: Message;
  };
}

const inputs = Object.entries(seoFields).map(([column, field]) => {
  const { label, ...words } = wordsFor(field);
  return (field.kind === 'lines' ? textarea : text)(column, label, words);
});

/** The text that would be published, and a note of its length and where it comes from. */
function winner(
  column: 'seo_title' | 'seo_description',
  values: Fields,
  { rival }: SearchSubject,
  automatic: string,
  asPublished = (stored: string): string => stored,
): SearchLine {
  const { limit } = suggestedFields[column];
  const own = firstText(values[column]);
  const theirs = firstText(rival?.row[column]);
  const isTheirs = theirs !== undefined && (rival?.wins === true || own === undefined);
  const words = asPublished((isTheirs ? theirs : own) ?? automatic);
  const counts = { count: words.length, limit };
  let note =
    own === undefined
      ? i18n.t('{count} of {limit} characters, automatic', counts)
      : i18n.t('{count} of {limit} characters, from this form', counts);
  if (rival && theirs !== undefined)
    note = i18n.t({ ...(own === undefined ? rival.alone : rival.both), values: counts });
  return { words, note };
}

interface SeoOptions {
  /** Further fields that belong under the same heading. */
  more?: Field[];
  /** True for a short form, which has no need of a fold. */
  isOpen?: boolean;
}

/** The search text of a page, beside a preview of its search result. */
export function seo(
  useSubject: (values: Fields) => SearchSubject,
  { more = [], isOpen }: SeoOptions = {},
): Field {
  function EnglishResult(): ReactNode {
    const values: Fields = useWatch();
    const subject = useSubject(values);
    const company = firstText(useRows('site_settings')?.[0]?.company_name) ?? defaultCompanyName;
    const title = winner(
      'seo_title',
      values,
      subject,
      automaticTitle(subject.name, company),
      (stored) => withName(stored, company),
    );
    const summary = shorten(openingWords(subject.summary), automaticDescriptionLimit(subject.path));
    const description = winner('seo_description', values, subject, summary);
    return (
      <SearchResult
        label={i18n.t('Search result preview')}
        path={subject.path}
        title={title}
        description={description}
      />
    );
  }

  function Input(): ReactNode {
    const { ArabicResult } = useEditorSlots();
    const { shown, description } = useLanguages();
    // Two languages side by side leave no room beside them.
    const [beside, below] = shown === 'both' ? [1, 2] : [2, 1];
    return (
      <SimpleGrid type="container" cols={{ base: 1, '40rem': beside }}>
        <Stack>
          <FieldInputs fields={inputs} />
        </Stack>
        <SimpleGrid type="container" cols={{ base: 1, '29rem': below }}>
          {shown !== 'arabic' && <EnglishResult />}
          {shown !== 'english' && <ArabicResult description={description} />}
        </SimpleGrid>
      </SimpleGrid>
    );
  }

  const withPreview: Field = { columns: inputs.flatMap((input) => input.columns), Input };
  return (isOpen ? group : fold)(i18n.t(seoFields.seo_title.group), [withPreview, ...more]);
}
