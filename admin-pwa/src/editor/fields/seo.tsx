import { seo as seoFields } from '@joinery/shared/content/common-fields';
import { hasColumn, type TableName } from '@joinery/shared/content/content-types';
import type { Fields } from '@joinery/shared/content/rows';
import { openingWords } from '@joinery/shared/html/safe-html';
import { i18n, type Message } from '@joinery/shared/i18n/i18n';
import { suggestedFields } from '@joinery/shared/review/suggestions';
import { defaultCompanyName } from '@joinery/shared/site/company/company';
import { withName } from '@joinery/shared/site/company/sample-name';
import { automaticDescriptionLimit, automaticTitle } from '@joinery/shared/site/seo/automatic-text';
import { firstText, shorten } from '@joinery/shared/text/stored-text';
import { Alert, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useRows } from '../../data/store/use-store.ts';
import { useEditorSlots } from '../slots.ts';
import { useLanguages } from '../translation/use-languages.ts';
import { inputFor } from './defaults.tsx';
import { wordsFor, type Field } from './field.ts';
import { FieldInputs, fold, group, together } from './group.tsx';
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

function EnglishResult({ values, subject }: { values: Fields; subject: SearchSubject }): ReactNode {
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

/** Stands in place of the search result, which the page will not have. */
function KeptOut(): ReactNode {
  return (
    <div>
      <Alert color="gray" role="status">
        {i18n.t(
          'This page will have no search result, in English or Arabic. One that is already listed can take a few weeks to go.',
        )}
      </Alert>
    </div>
  );
}

function HomeWarning(): ReactNode {
  const [isKeptOut, name]: unknown[] = useWatch({ name: ['is_noindex', 'page_name'] });
  if (isKeptOut !== true || name !== 'home') return null;
  return (
    <Alert color="red" title={i18n.t('This is your home page')}>
      {i18n.t(
        'Google and Bing will drop it, so people who search for your company will not find it. Your other pages stay listed.',
      )}
    </Alert>
  );
}

interface SeoOptions {
  /** Further fields that belong under the same heading. */
  more?: Field[];
  /** True for a short form, which has no need of a fold. */
  isOpen?: boolean;
}

/** The search text of a page, beside a preview of its search result. */
export function seo(
  table: TableName,
  useSubject: (values: Fields) => SearchSubject,
  { more = [], isOpen }: SeoOptions = {},
): Field {
  function Results(): ReactNode {
    const { ArabicResult } = useEditorSlots();
    const { shown, description } = useLanguages();
    const values: Fields = useWatch();
    const subject = useSubject(values);
    if ((values['is_noindex'] ?? subject.rival?.row['is_noindex']) === true) return <KeptOut />;
    return (
      <SimpleGrid type="container" cols={{ base: 1, '29rem': shown === 'both' ? 2 : 1 }}>
        {shown !== 'arabic' && <EnglishResult values={values} subject={subject} />}
        {shown !== 'english' && <ArabicResult description={description} />}
      </SimpleGrid>
    );
  }

  const keepOut = hasColumn(table, 'is_noindex') ? [inputFor(table, 'is_noindex')] : [];
  const fields = [...inputs, ...keepOut];

  function Input(): ReactNode {
    // Two languages side by side leave no room beside them.
    const beside = useLanguages().shown === 'both' ? 1 : 2;
    return (
      <SimpleGrid type="container" cols={{ base: 1, '40rem': beside }}>
        <Stack>
          <FieldInputs fields={fields} />
          <HomeWarning />
        </Stack>
        <Results />
      </SimpleGrid>
    );
  }

  const withPreview = together(fields, Input);
  return (isOpen ? group : fold)(i18n.t(seoFields.seo_title.group), [withPreview, ...more]);
}
