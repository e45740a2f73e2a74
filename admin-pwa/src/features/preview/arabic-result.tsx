// The search result of a form's Arabic page. The site's own model says what stands in for missing Arabic.
import type { Memory } from '@joinery/shared/site/pages/context';
import { arabic } from '@joinery/shared/i18n/arabic';
import { i18n } from '@joinery/shared/i18n/i18n';
import { suggestedFields } from '@joinery/shared/review/suggestions';
import { servedPath } from '@joinery/shared/site/pages/site';
import { useInViewport } from '@mantine/hooks';
import { attempt } from 'es-toolkit';
import { useMemo, useState, type ReactNode } from 'react';
import { useContent } from '../../data/store/use-content.ts';
import { arabicLabel } from '../../editor/comparison/field-label.ts';
import type { FormDescription } from '../../editor/description.ts';
import { SearchResult, type SearchLine } from '../../editor/fields/search-result.tsx';
import { usePreviewed } from './form-preview.tsx';
import { pageOf } from './page-of.ts';

function line(words: string, { limit }: { limit: number }): SearchLine {
  return { words, note: i18n.t('{count} of {limit} characters', { count: words.length, limit }) };
}

function Result({ description }: { description: FormDescription }): ReactNode {
  const previewed = usePreviewed(description);
  const content = useContent();
  const [memory] = useState<Memory>(() => new Map());
  // Half-typed values can be anything, and a failed preview must not crash the form.
  const [, model] = useMemo(
    () => attempt(() => content && pageOf(content, previewed, () => undefined, arabic, memory)),
    [content, previewed, memory],
  );
  return (
    model && (
      <SearchResult
        label={arabicLabel(i18n.t('Search result preview'))}
        path={servedPath(model)}
        title={line(model.page.head.title, suggestedFields.seo_title)}
        description={line(model.page.head.description, suggestedFields.seo_description)}
      />
    )
  );
}

/** Making the page is slow, so it waits until this has been in sight. */
export function ArabicResult(props: { description: FormDescription }): ReactNode {
  const { ref, inViewport } = useInViewport();
  const [wasSeen, setWasSeen] = useState(false);
  if (inViewport && !wasSeen) setWasSeen(true);
  return <div ref={ref}>{wasSeen && <Result {...props} />}</div>;
}
