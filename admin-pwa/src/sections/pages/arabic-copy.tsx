import { asObject } from '@joinery/shared/content/stored-json';
import { textLeaves } from '@joinery/shared/content/text-leaves';
import { factsOf } from '@joinery/shared/site/company/facts';
import { english, type I18n } from '@joinery/shared/i18n/i18n';
import type { Fields } from '@joinery/shared/content/rows';
import { fixedPages } from '@joinery/shared/site/pages/copy/fixed-pages';
import { copyIn } from '@joinery/shared/site/pages/copy/in-language';
import { useMemo, type ReactNode } from 'react';
import { shownRow } from '../../editor/description.ts';
import { ArabicDefaults } from '../../editor/translation/bilingual.tsx';
import { useArabic } from '../../editor/translation/use-arabic.ts';
import { useLanguages } from '../../editor/translation/use-languages.ts';
import { useDraft } from '../../editor/use-draft.ts';

function arabicByEnglish(arabic: I18n, row: Fields): Map<string, string> {
  const page = fixedPages.find(({ name }) => name === row['page_name']);
  if (!page) return new Map();
  const facts = factsOf(asObject(row['settings']));
  const wordsIn = (language: I18n): [string, string][] => {
    const { hero, pieces, faq } = copyIn(language, page, facts);
    return textLeaves('', [hero, Object.values(pieces).map(({ text }) => text), faq]);
  };
  const translated = new Map(wordsIn(arabic));
  return new Map(wordsIn(english).map(([field, text]) => [text, translated.get(field) ?? '']));
}

/** While a fixed page's English is the original, the Arabic inputs in here show the catalogue's. */
export function WithArabicCopy({ children }: { children: ReactNode }): ReactNode {
  const draft = useDraft();
  const arabic = useArabic(useLanguages().shown !== 'english');
  const defaults = useMemo(
    () => arabic && arabicByEnglish(arabic, shownRow(draft)),
    [arabic, draft],
  );
  return <ArabicDefaults value={defaults}>{children}</ArabicDefaults>;
}
